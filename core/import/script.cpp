#include "core/import/script.h"

#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/import/namespacecommands.h"
#include "core/ruby/statements.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

using ruby::Node;
using ruby::Object;
using ruby::Token;
using ruby::Tokens;

/// The shell's constants, each of which stands for its own name.
QStringList shellConstants(HBaseVersion target)
{
    QStringList names =
        u"NAME METHOD METADATA CONFIGURATION CONFIG SPLITS SPLITS_FILE NUMREGIONS SPLITALGO NONE FOREVER "
        u"LENGTH "
        "ENCODE_ON_DISK ENCRYPTION_KEY CACHE_DATA_IN_L1 IS_META IS_ROOT COLUMN COLUMNS LIMIT TYPE POLICY"_s
            .split(u' ');
    for (const auto *settings : {&familySettings(), &tableSettings()}) {
        for (const Setting &setting : *settings) {
            if (setting.versions.lack({}, target).isEmpty())
                names << setting.shellName();
        }
    }
    return names;
}

Result<Object> constantNamed(const QString &name, const QStringList &constants, HBaseVersion target)
{
    const QString owner = name.section(u"::"_s, -2, -2);
    const QString last = name.section(u"::"_s, -1);
    if ((owner == u"HConstants" && (last == u"ALL_VERSIONS" || last == u"FOREVER"))
        || (owner == u"Integer" && last == u"MAX_VALUE"))
        return Object::ofInteger(forever);
    if (owner == u"Long" && last == u"MAX_VALUE")
        return Object::ofInteger(largestInt);
    if (constants.contains(last)
        && (owner.isEmpty() || owner == u"HBaseConstants" || owner.contains(u"Descriptor")))
        return Object::ofString(last.toStdString());
    if (!owner.isEmpty())
        return fail(Tr::tr("Rowsmith does not know the value of %1."), name);
    return fail(Tr::tr("The shell of HBase %1 knows no %2, and would refuse this. A value goes in quotes; a "
                       "key may be misspelt.%3"),
                versionName(target), name, didYouMean(name, constants));
}

bool mentionsSchemaCommand(Tokens tokens)
{
    return std::ranges::any_of(tokens, [](const Token &token) {
        return token.kind == Token::Word && schemaCommands().contains(token.text);
    });
}

bool isName(const Token &token)
{
    return token.kind == Token::Word || token.kind == Token::Constant;
}

bool isExit(const Token &token)
{
    return token.is(u"exit") || token.is(u"quit") || token.is(u"__END__");
}

} // namespace

const QStringList &schemaCommands()
{
    static const QStringList names =
        u"create alter alter_async drop disable enable truncate create_namespace alter_namespace drop_namespace"_s
            .split(u' ');
    return names;
}

bool isHarmlessCommand(QStringView word)
{
    static const QRegularExpression harmless(
        uR"(^(put|get|scan|count|delete|deleteall|incr|append|list|desc|describe|describe_namespace|exists|is_enabled)"
        uR"(|is_disabled|status|version|whoami|help|flush|compact|major_compact|grant|revoke|user_permission|snapshot)"
        uR"(|truncate_preserve|locate_region|alter_status|balancer|move|assign|processlist|(list|get|show)_\w+|\w+_switch)"
        uR"(|\w+_peer\w*|set_(quota|auths)|puts|print|p|sleep|include|import|java_import|require|exit|quit|__END__)$)"_s);
    return word.toString().contains(harmless);
}

Script::Script(Catalog &catalog)
    : m_catalog(catalog)
    , m_evaluator([constants = shellConstants(catalog.target()), target = catalog.target()](
                      const QString &name) { return constantNamed(name, constants, target); })
{ }

Status Script::read(QStringView code, int64_t firstLine, const Doubts &doubts)
{
    m_hasExited = false;
    RS_TRY(const std::vector<Token> tokens, ruby::tokenise(code, firstLine));
    readStatements(tokens, doubts, 0);
    return {};
}

void Script::finish()
{
    if (!m_passedOver.isEmpty())
        m_catalog.note(m_firstPassedOver,
                       Tr::tr("Commands that are no part of a schema were passed over: %1."),
                       m_passedOver.join(u", "));
}

void Script::readStatements(Tokens tokens, const Doubts &doubts, int depth)
{
    const std::vector<Tokens> statements = ruby::splitStatements(tokens, schemaCommands());
    for (const Tokens &statement : statements) {
        if (m_catalog.hasTooManyRemarks())
            return;
        const auto variable = std::ranges::find_if(statement, [&](const Token &token) {
            return doubts.linesWithVariables.contains(token.place.line);
        });
        const std::optional<ruby::Guarded> guarded = depth < 4 ? ruby::asGuarded(statement) : std::nullopt;
        const Doubts inner{doubts.isPiped || &statement == &statements.back() ? doubts.failure : QString(),
                           doubts.linesWithVariables, doubts.isPiped};
        if (guarded && !mentionsSchemaCommand(guarded->handler))
            readStatements(guarded->body, inner, depth + 1);
        else if (passesOver(statement))
            continue;
        else if (m_hasExited)
            giveUp(statement, {Tr::tr("The shell would not get here, since the script exits above.")});
        else if (!inner.failure.isEmpty())
            giveUp(statement,
                   {fill(doubts.isPiped && statements.size() > 1
                             ? Tr::tr("The shell refused this or another command of its run: %1")
                             : Tr::tr("The shell refused this: %1"),
                         inner.failure)});
        else if (variable != statement.end())
            giveUp(statement,
                   {Tr::tr("This holds a variable of the shell script, whose value is not known. Put the "
                           "value in its place."),
                    {variable->place.line, 1}});
        else if (Status done = readStatement(statement); !done)
            giveUp(statement, std::move(done.error()));
        for (const Object &key : std::exchange(m_evaluator.repeatedKeys, {}))
            m_catalog.leaveOut(key.place,
                               Tr::tr("%1 is given twice in one hash, and Ruby keeps only the last. Each "
                                      "family needs its own braces."),
                               quoted(key.toJava()));
    }
}

bool Script::passesOver(Tokens statement)
{
    const auto isAt = [&](size_t i, QStringView spelling) {
        return i < statement.size() && statement[i].is(spelling);
    };
    // "t.put …" and "t = get_table …" are as harmless as their commands.
    const bool isAssigned = isAt(1, u"=");
    const size_t at = (isAssigned || isAt(1, u".")) && statement.size() > 2 ? 2 : 0;
    const Token &command = statement[at];
    const bool changesVariable =
        at == 2 && !isAssigned && m_evaluator.holdsValue(statement[0].text.toString());
    if (command.kind != Token::Word || !isHarmlessCommand(command.text)
        || m_evaluator.knows(command.text.toString()) || changesVariable || mentionsSchemaCommand(statement)
        || std::ranges::any_of(statement, [](const Token &token) { return token.is(u"do"); }))
        return false;
    if (isAssigned)
        m_evaluator.forget(statement[0].text.toString(), command.place.line);
    const std::vector<Token> tokens = ruby::withInterpolated(statement);
    for (size_t i = at + 1; i < tokens.size(); ++i) {
        const QString name = isName(tokens[i]) ? tokens[i].text.toString() : QString();
        if (!m_evaluator.holdsValue(name) || !(ruby::isAssignedAt(tokens, i) || ruby::mayChangeAt(tokens, i)))
            continue;
        m_evaluator.forgetValue(name, command.place.line);
        m_catalog.leaveOut(command.place,
                           Tr::tr("This may change %1, whose value is not known from here on."), name);
    }
    static const QStringList conditions = u"if unless while until and or && || ?"_s.split(u' ');
    if (std::ranges::any_of(statement, isExit)) {
        if (isExit(command) && std::ranges::none_of(statement, [](const Token &token) {
                return conditions.contains(token.text);
            }))
            m_hasExited = true;
        else
            m_catalog.leaveOut(command.place,
                               Tr::tr("Rowsmith does not follow conditions. What is below is read as though "
                                      "the script did not exit here."));
    }
    static const QStringList unremarkable =
        u"describe desc describe_namespace get_splits puts print exit quit __END__"_s.split(u' ');
    if (!unremarkable.contains(command.text) && !m_passedOver.contains(command.text)) {
        m_firstPassedOver = m_passedOver.isEmpty() ? command.place : m_firstPassedOver;
        m_passedOver << command.text.toString();
    }
    return true;
}

Status Script::readStatement(Tokens statement)
{
    const Token &first = statement.front();
    static const QStringList blocks = u"def if unless while until for case begin class module"_s.split(u' ');
    if (blocks.contains(first.text)
        || (!schemaCommands().contains(first.text) && statement.back().is(u"end")
            && mentionsSchemaCommand(statement)))
        return fail(Tr::tr("Rowsmith does not follow loops, conditions or methods."));
    if (statement.size() > 1 && sameWord(first.text, u"create") && sameWord(statement[1].text, u"table"))
        return fail(Tr::tr("This is SQL, not a command of the HBase shell."));
    if (first.kind == Token::Constant && schemaCommands().contains(first.text, Qt::CaseInsensitive))
        return fail(Tr::tr("The shell takes its commands in lower case only."));

    RS_TRY(const Node node, ruby::parseStatement(statement));
    const bool assigns = node.kind == Node::Assignment;
    const Node &action = assigns ? node.children.front() : node;
    if (action.kind == Node::Function && schemaCommands().contains(action.name)) {
        if (assigns)
            m_evaluator.forget(node.name, node.place.line);
        return runCommand(action);
    }
    if (node.kind == Node::Hash || first.kind == Token::String)
        return fail(Tr::tr("This belongs to no command. Does the line above lack its last comma?"));
    if (node.kind == Node::Name && !m_evaluator.knows(node.name))
        return fail(Tr::tr("%1 is not a command or function that Rowsmith knows."), quoted(node.name));
    RS_TRY(const Object value, m_evaluator.evaluate(action));
    if (assigns) {
        m_evaluator.assign(node.name, value);
        for (const Token &token : statement.subspan(2)) {
            if (isName(token))
                m_evaluator.link(node.name, token.text.toString());
        }
    }
    return {};
}

Status Script::runCommand(const Node &node)
{
    RS_TRY(std::vector<Object> values, m_evaluator.evaluateAll(node.children));
    if (values.empty() || values[0].kind != Object::String)
        return fail(Tr::tr("%1 takes a name first, in quotes."), node.name);
    ShellCall call{values[0].toJava(), {values.begin() + 1, values.end()}, node.place};
    if (node.name == u"alter" || node.name == u"alter_async")
        return alterTable(call, m_catalog);
    RS_TRY(call.arguments, flattened(call.arguments, m_evaluator.budget()));
    std::erase_if(call.arguments, [](const Object &argument) { return argument.kind == Object::Nil; });
    const std::map<QString, Status (*)(const ShellCall &, Catalog &)> commands = {
        {u"create"_s, createTable},
        {u"create_namespace"_s, createNamespace},
        {u"alter_namespace"_s, alterNamespace},
        {u"drop_namespace"_s, dropNamespace}};
    if (const auto command = commands.find(node.name); command != commands.end())
        return command->second(call, m_catalog);

    // Scripts often start by dropping what an earlier run left, so a table that is not known is no fault.
    Table *table = m_catalog.findTable(call.name);
    const QString full = TableName(call.name).full();
    if (node.name == u"disable" && table) {
        m_disabled.insert(full);
    } else if (node.name == u"drop" && table) {
        if (!m_disabled.remove(full))
            return fail(Tr::tr("The shell would refuse to drop %1, which is not disabled."),
                        quoted(call.name));
        m_catalog.remove(call.name);
    } else if (table) {
        m_disabled.remove(full);
        if (node.name == u"truncate")
            m_catalog.setSplits(*table, {});
    }
    return {};
}

void Script::giveUp(Tokens statement, Error why)
{
    const Place first = statement.front().place;
    const int64_t last = statement.back().place.line;
    if (why.place.line == 0)
        why.place = first;
    why.message += u' ';
    why.message += last > first.line ? fill(Tr::tr("Lines %1 to %2 are left out."), first.line, last)
                                     : Tr::tr("The command is left out.");
    m_catalog.leaveOut(std::move(why));

    // Whatever it may have set or changed is unknown from here on.
    const bool isCommand = schemaCommands().contains(statement.front().text);
    const std::vector<Token> tokens = ruby::withInterpolated(statement);
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (!isName(tokens[i]))
            continue;
        const QString name = tokens[i].text.toString();
        const bool isKnown = m_evaluator.knows(name);
        const bool isAssigned = ruby::isAssignedAt(tokens, i);
        // A block or a method may change what it is handed. A string that only quotes a value cannot.
        const bool isHanded = !isCommand && !isAssigned && i < statement.size();
        if (isKnown && (isHanded || ruby::mayChangeAt(tokens, i)))
            m_evaluator.forgetValue(name, first.line);
        else if (isAssigned && (tokens[i].kind == Token::Word || i == 0 || isKnown))
            m_evaluator.forget(name, first.line);
    }
}

} // namespace rowsmith
