#include "core/rules/rules.h"
#include "core/schema/refusals.h"

namespace rowsmith {
namespace {

QString withExamples(QString message, const std::vector<Error> &examples)
{
    for (const Error &example : examples)
        message += u'\n' + example.inWords();
    return message;
}

} // namespace

void rules::refusals(const Design &design, LayoutId id, const Analysis &analysis, Findings &findings)
{
    std::vector<Error> all = refusalsOf(design, id, analysis.periods);
    // Any namespace stops the whole script, so the first table speaks for them all.
    for (const Namespace &space : design.namespaces) {
        if (id == LayoutId() || space.name == TableName(analysis.name).space)
            std::ranges::move(refusalsOf(space, design.cluster.hbase), std::back_inserter(all));
    }
    const QString title = Tr::tr("HBase would refuse this");
    const std::vector<Family> &families = design.layout(id).families;
    for (const Error &refusal : all) {
        Finding &finding = findings.emplace_back(
            Finding{Rule::HBaseRefuses, Severity::Error, title, refusal.message, Finding::Options});
        for (size_t family = 0; family < families.size(); ++family) {
            if (refusal.message.startsWith(familySubject(families[family], design.layout(id)))) {
                finding.place = Finding::Families;
                finding.family = family;
            }
        }
    }
    if (analysis.sample && analysis.sample->lengths.most > longestUsableKey(analysis.name)) {
        findings.push_back(
            {Rule::HBaseRefuses, Severity::Error, title,
             fill(Tr::tr("Keys reach %1 bytes, and clients cannot find the region of one over %2."),
                  grouped(int64_t(analysis.sample->lengths.most)),
                  grouped(int64_t(longestUsableKey(analysis.name))))});
    }
}

void rules::badRows(const KeyedSample &sample, Findings &findings)
{
    const SampleFile *file = sample.source->file();
    if (sample.badRows.count > 0) {
        findings.push_back({Rule::BadRows, Severity::Error, Tr::tr("Some rows cannot be written"),
                            describe(sample.badRows)});
    } else if (file && file->unreadable().count > 0) {
        std::vector<Error> examples;
        for (const Unreadable::Example &cell : file->unreadable().examples) {
            if (examples.size() < BadRows::mostExamples)
                examples.push_back({cell.why, {cell.line, 1}, file->path()});
        }
        const QString message =
            fill(Tr::tr("Values that do not fit their field's type count as missing: %1 in all."),
                 grouped(file->unreadable().count));
        findings.push_back({Rule::BadRows, Severity::Advice, Tr::tr("Some values cannot be read"),
                            withExamples(message, examples), Finding::Fields});
    }
}

QString describe(const BadRows &rows)
{
    return withExamples(rows.count == 1
                            ? Tr::tr("1 row gives no key, and is left out.")
                            : fill(Tr::tr("%1 rows give no key, and are left out."), grouped(rows.count)),
                        rows.examples);
}

} // namespace rowsmith
