#include "core/advice/suggest.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/formats/checkreport.h"
#include "core/formats/exports.h"
#include "core/formats/spec.h"

namespace rowsmith::cli {
namespace {

Result<ExitCode> run(const QCommandLineParser &parser)
{
    const QString path = parser.positionalArguments().at(0);
    RS_TRY(Design design, loadSpec(path));
    RS_TRY(const LayoutId id, findLayout(design, parser.value(tableOption())));
    if (id.index)
        return fail(Tr::tr("That is an index. Name its table: suggestions include indexes."));
    Analyzer analyzer;
    RS_TRY(const std::vector<Suggestion> suggestions,
           inFile(path, suggestKeys(design, id.table, analyzer, ProgressLine().job())));
    QString text;
    for (size_t rank = 0; rank < suggestions.size(); ++rank) {
        const Suggestion &suggestion = suggestions[rank];
        text += fill(u"%1. %2\n   %3\n   %4\n\n"_s, rank + 1, suggestion.title, suggestion.tradeOff,
                     describeTrial(suggestion.trial).join(u"\n   "));
    }
    RS_CHECK(printOut(text.chopped(1).toUtf8()));
    const Trial &best = suggestions.front().trial;
    if (parser.isSet(outputOption())) {
        design.tables[id.table] = best.table();
        RS_CHECK(deliver(parser, writeSpec(design, outputFolder(parser)).toUtf8(), design, {path}));
    }
    return std::ranges::all_of(best.reviews, &Review::passes) ? Success : Findings;
}

} // namespace

Command suggestCommand()
{
    return {u"suggest"_s,
            Tr::tr("Search for row keys, splits and indexes. -o writes the spec with the best."),
            u"rowsmith-cli suggest orders.yaml -o better.yaml"_s,
            {{u"SPEC"_s, Tr::tr("The design's YAML file.")}},
            {tableOption(), outputOption()},
            run};
}

} // namespace rowsmith::cli
