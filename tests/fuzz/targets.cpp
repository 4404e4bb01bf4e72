#include "tests/fuzz/targets.h"

#include "core/formats/spec.h"
#include "core/import/import.h"
#include "core/key/syntax.h"
#include "core/rules/review.h"
#include "core/schema/textpattern.h"

namespace rowsmith::test {
namespace {

void expect(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

void saveAndOpen(const Design &design)
{
    const Result<Design> again = readSpec(writeSpec(design));
    if (!again)
        qFatal("A saved design does not open: %s", qPrintable(again.error().toString()));
    expect(*again == design, "a saved design opens as it was");
}

/// On a few rows, and with no file, so that a run stays quick.
void simulate(Design design)
{
    constexpr int64_t few = 40;
    if (design.tables.empty() || !design.tables.front().sample.file.isEmpty())
        return;
    Table &table = design.tables.front();
    table.workload.rowsPerDay = std::min(table.workload.rowsPerDay, few);
    table.workload.days = std::min<int64_t>(table.workload.days, 2);
    table.splits.regions =
        table.splits.regions ? std::optional(std::min(*table.splits.regions, few)) : std::nullopt;
    Analyzer analyzer;
    std::ignore = Review::of(design, {}, analyzer);
}

void fuzzTemplate(const QByteArray &input)
{
    const Result<Template> key = parseTemplate(QString::fromUtf8(input));
    if (!key)
        return;
    const QString printed = printTemplate(*key);
    expect(!checkTemplateLength(printed) || parseTemplate(printed) == *key,
           "a printed template reads as it was");
    static const Design plain =
        readSpec(u"{format: 1, time_zone: America/New_York, tables: [{name: a, families: [d], "
                 "fields: [{name: n, type: int, min: -9, max: 99}, s, {name: t, type: time}, {name: b, type: "
                 "bytes}], "
                 "splits: {method: buckets}, queries: [{name: q, equals: [s], range: t}]}]}"_s)
            .value();
    Design design = plain;
    design.tables.front().rowkey = *key;
    if (KeyProgram::compile(*key, design.scopeOf(design.tables.front()).value()))
        simulate(design);
}

void fuzzPattern(const QByteArray &input)
{
    if (const Result<TextPattern> pattern = TextPattern::parse(QString::fromUtf8(input))) {
        std::ignore = pattern->isNumeric();
        expect(pattern->shape().head.size() <= pattern->longestBytes, "no value is longer than the longest");
    }
}

void fuzzSpec(const QByteArray &input)
{
    if (const Result<Design> design = readSpec(input, u"spec.yaml"_s)) {
        Design unplaced = *design;
        unplaced.folder.clear();
        saveAndOpen(unplaced);
        simulate(*design);
    }
}

/// The importer tells scripts, describe output and SQL apart by itself. Their seeds keep the three apart.
void fuzzImport(const QByteArray &input)
{
    if (const Result<Import> found = readImport({{QString::fromUtf8(input)}}, {}))
        saveAndOpen(found->schema.design);
}

} // namespace

const std::map<QString, FuzzTarget> &fuzzTargets()
{
    static const std::map<QString, FuzzTarget> all = {
        {u"template"_s, fuzzTemplate}, {u"pattern"_s, fuzzPattern}, {u"spec"_s, fuzzSpec},
        {u"shell"_s, fuzzImport},      {u"describe"_s, fuzzImport}, {u"mysql"_s, fuzzImport}};
    return all;
}

} // namespace rowsmith::test
