#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/formats/exports.h"
#include "core/formats/plancommands.h"
#include "core/formats/spec.h"

namespace rowsmith::cli {
namespace {

Result<std::pair<size_t, const Query *>> findQuery(const Design &design, const QString &name,
                                                   const QString &table)
{
    std::optional<LayoutId> only;
    if (!table.isEmpty()) {
        RS_TRY(only, findLayout(design, table));
    }
    std::vector<std::pair<size_t, const Query *>> found;
    QStringList names;
    for (size_t number = 0; number < design.tables.size(); ++number) {
        for (const Query &query : design.tables[number].queries) {
            names << query.name;
            if (query.name == name && (!only || only->table == number))
                found.emplace_back(number, &query);
        }
    }
    if (found.empty())
        return fail(Tr::tr("There is no query %1.%2"), quoted(name), didYouMean(name, names));
    if (found.size() > 1)
        return fail(Tr::tr("Several tables have a query %1. Name one with --table."), quoted(name));
    return found.front();
}

Result<ExitCode> run(const QCommandLineParser &parser)
{
    const QStringList arguments = parser.positionalArguments();
    RS_TRY(const Design design, loadSpec(arguments[0]));
    RS_TRY(const auto found, findQuery(design, arguments[1], parser.value(tableOption())));
    Question::Values values;
    for (const QString &pair : arguments.mid(2)) {
        if (!pair.contains(u'=') || !values.emplace(pair.section(u'=', 0, 0), pair.section(u'=', 1)).second)
            return fail(Tr::tr("Give each field once, as field=value or field=FROM..TO, unlike %1."),
                        quoted(pair));
    }
    Analyzer analyzer;
    RS_TRY(const Answer answer,
           answerQuery(design, found.first, *found.second, values, analyzer, ProgressLine().job()));
    for (const auto &[field, value] : answer.values) {
        if (!values.contains(field))
            printError(
                fill(Tr::tr("note: %1 was not given, so the example %2 is used."), field, quoted(value)));
    }
    return deliver(parser, answer.commands.toUtf8(), design, {arguments[0]}).map([] { return Success; });
}

} // namespace

Command planCommand()
{
    return {
        u"plan"_s,
        Tr::tr("Print what a query costs, and its get and scan commands."),
        u"rowsmith-cli plan orders.yaml 'an hour of orders' 'paid_at=2027-01-05 10:00..2027-01-05 11:00'"_s,
        {{u"SPEC"_s, Tr::tr("The design's YAML file.")},
         {u"QUERY"_s, Tr::tr("The name of one of its queries.")},
         {u"[VALUE...]"_s, Tr::tr("field=value, or field=FROM..TO, where TO is not included.")}},
        {tableOption(), outputOption()},
        run};
}

} // namespace rowsmith::cli
