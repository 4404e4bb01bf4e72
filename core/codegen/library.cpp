#include "core/codegen/library.h"

#include "core/key/code.h"

#include <QFile>
#include <QRegularExpression>

// Q_INIT_RESOURCE works only outside a namespace.
static void initCodeResources() // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(code);
}

namespace rowsmith {
namespace {

QString withValues(const QString &text, const Files &values)
{
    static const QRegularExpression gap(u"@([A-Z]+)@"_s);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : gap.globalMatch(text)) {
        if (const auto value = values.find(match.captured(1)); value != values.end()) {
            result += text.mid(done, match.capturedStart() - done) + value->second;
            done = match.capturedEnd();
        }
    }
    return result + text.mid(done);
}

/// A member's name is the first that is followed by its parameters, its value or its body.
Library::Member memberOf(const QString &text)
{
    static const QRegularExpression name(uR"((\w+)(?:\(| =| \{))"_s);
    return {name.match(withoutText(text)).captured(1), text.trimmed()};
}

/// Members of the one class stand apart by an empty line, and hold none.
Library::Module javaModule(const QString &name)
{
    QStringList blocks = codeResource(fill(u"java/%1.java"_s, name)).chopped(2).split(u"\n\n"_s);
    Library::Module module{name};
    for (const QString &line : blocks.takeFirst().split(u'\n'))
        module.imports[line.section(u'.', -1).chopped(1)] = line;
    module.head = blocks.takeFirst();
    module.tail = u"}\n"_s;
    for (const QString &block : blocks)
        module.members.push_back(memberOf(block));
    return module;
}

Library::Module pythonModule(const QString &name)
{
    static const QRegularExpression import(uR"(^(?:from (\S+) )?import (.*)\n+)"_s,
                                           QRegularExpression::MultilineOption);
    QString text = codeResource(fill(u"python/%1.py"_s, name));
    Library::Module module{name};
    for (const QRegularExpressionMatch &match : import.globalMatch(text)) {
        for (const QString &identifier : match.captured(2).split(u", "_s))
            module.imports[identifier] = match.captured(1);
    }
    module.head = text.section(u"\n\n"_s, 0, 0);
    for (const QString &block : text.remove(import).mid(module.head.size()).split(u"\n\n\n"_s))
        module.members.push_back(memberOf(block));
    return module;
}

} // namespace

QString codeResource(const QString &path, const Files &values)
{
    initCodeResources();
    QFile file(u":/code/"_s + path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("A resource is missing: %s", qPrintable(path));
    return withValues(QString::fromUtf8(file.readAll()), values);
}

QSet<QString> identifiersOf(const QString &source)
{
    static const QRegularExpression identifier(uR"((?<![\w.\\])[^\W\d][\w\\]*)"_s,
                                               QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : identifier.globalMatch(withoutText(source)))
        found << match.captured();
    return found;
}

Library::Library(std::vector<Module> modules, Files imports)
    : m_modules(std::move(modules))
    , m_imports(std::move(imports))
{
    for (const auto &[identifier, from] : m_imports)
        m_owners.insert(identifier, QString());
    for (const Module &module : m_modules) {
        for (const Member &member : module.members)
            m_owners[member.name] = module.name;
    }
}

const Library &Library::java()
{
    static const Library library = [] {
        Files imports{{u"assertEquals"_s, u"import static org.junit.Assert.assertEquals;"_s}};
        for (const QString &type : u"java.time.Instant java.time.ZoneOffset java.time.temporal.ChronoUnit "
                                   "java.util.List org.apache.hadoop.hbase.TableName "
                                   "org.apache.hadoop.hbase.util.Bytes org.junit.Test"_s.split(u' '))
            imports[type.section(u'.', -1)] = fill(u"import %1;"_s, type);
        return Library({javaModule(u"Steps"_s), javaModule(u"Ranges"_s), javaModule(u"Vectors"_s)}, imports);
    }();
    return library;
}

const Library &Library::python()
{
    static const Library library(
        {pythonModule(u"steps"_s), pythonModule(u"ranges"_s), pythonModule(u"vectors"_s)},
        {{u"datetime"_s, u"datetime"_s}, {u"unittest"_s, {}}, {u"zlib"_s, {}}});
    return library;
}

std::vector<Library::Module> Library::reachedBy(QSet<QString> used, const Files &values) const
{
    std::vector<Module> modules = m_modules;
    for (qsizetype known = -1; known != used.size();) {
        known = used.size();
        for (Module &module : modules) {
            for (Member &member : module.members) {
                if (used.contains(member.name))
                    used += identifiersOf(member.text = withValues(member.text, values));
            }
        }
    }
    for (Module &module : modules)
        std::erase_if(module.members, [&](const Member &member) { return !used.contains(member.name); });
    std::erase_if(modules, [](const Module &module) { return module.members.empty(); });
    return modules;
}

} // namespace rowsmith
