#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/limits.h"
#include "core/formats/exports.h"
#include "core/formats/spec.h"
#include "core/rules/review.h"

namespace rowsmith::cli {
namespace {

QCommandLineOption rowsOption()
{
    return {u"rows"_s, Tr::tr("Only the first so many rows."), u"count"_s};
}

QCommandLineOption hexOption()
{
    return {u"hex"_s, Tr::tr("Two hex digits a byte, instead of text with \\xNN escapes.")};
}

Result<std::optional<int64_t>> wantedRows(const QCommandLineParser &parser)
{
    if (!parser.isSet(rowsOption()))
        return std::nullopt;
    const int64_t rows = parseInteger(parser.value(rowsOption())).value_or(-1);
    if (rows < 0 || rows > limits::sampleRows)
        return fail(Tr::tr("--rows takes a number from 0 to %1."), grouped(limits::sampleRows));
    return rows;
}

QByteArray linesOf(const Strings &keys, bool hex)
{
    QByteArray text;
    for (size_t i = 0; i < keys.size(); ++i) {
        if (const BytesView key = keys[i]; !key.empty())
            text.append(hex ? toHex(key) : toStringBinary(key)).append('\n');
    }
    return text;
}

Result<ExitCode> run(const QCommandLineParser &parser)
{
    const QString path = parser.positionalArguments().at(0);
    RS_TRY(const std::optional<int64_t> wanted, wantedRows(parser));
    RS_TRY(const Design design, loadSpec(path));
    RS_TRY(const LayoutId id, inFile(path, findLayout(design, parser.value(tableOption()))));
    const Layout &layout = design.layout(id);
    if (layout.rowkey.isEmpty())
        return inFile<ExitCode>(path,
                                layout.origin.fail({}, Tr::tr("%1 has no rowkey."), quoted(layout.name)));

    const Table &table = design.tables[id.table];
    RS_TRY(const std::shared_ptr<const RowSource> source,
           inFile(path, Analyzer().rowsOf(design, table, ProgressLine().job())));
    RS_TRY(const KeyProgram program, KeyProgram::compile(layout.rowkey, source->scope()));
    const RowSet rows = spreadOf(
        table, *source, std::max(wanted.value_or(0), table.sample.rows.value_or(SampleSpec::usualRows)));
    const size_t count = std::min(rows.size(), size_t(wanted.value_or(largestInt)));

    // A share at a time, so that the first keys reach a pipe at once and memory stays small.
    constexpr size_t rowsAtOnce = 32 * KeyStore::blockRows;
    const bool toFile = parser.isSet(outputOption());
    const bool hex = parser.isSet(hexOption());
    BadRows badRows;
    QByteArray all;
    for (size_t first = 0; first < count; first += rowsAtOnce) {
        Buffer<int64_t> numbers;
        rows.copy(first, std::min(rowsAtOnce, count - first), numbers);
        const RowSet share(std::move(numbers));
        RS_TRY(const KeyStore keys, KeyStore::build(*source, program, share, {}));
        badRows.add(*source, program, share, keys);
        std::vector<QByteArray> lines(keys.blocks().size());
        RS_CHECK(parallelFor(lines.size(), {}, [&](size_t block, size_t /*worker*/) {
            lines[block] = linesOf(keys.blocks()[block], hex);
        }));
        for (const QByteArray &text : lines) {
            if (toFile)
                all += text;
            else
                RS_CHECK(printOut(text));
        }
    }
    RS_CHECK(deliver(parser, all, design, {path}));
    if (badRows.count == 0)
        return Success;
    printError(describe(badRows));
    return Findings;
}

} // namespace

Command keysCommand()
{
    return {u"keys"_s,
            Tr::tr("Print the sample's row keys in order of arrival, one a line."),
            u"rowsmith-cli keys orders.yaml --rows 10"_s,
            {{u"SPEC"_s, Tr::tr("The design's YAML file.")}},
            {tableOption(), rowsOption(), hexOption(), outputOption()},
            run};
}

} // namespace rowsmith::cli
