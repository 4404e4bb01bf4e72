#include "core/analysis/findings.h"

#include "core/schema/refusals.h"

namespace rowsmith {
namespace {

const QString refuses = u"hbase-refuses"_s;
const QString badRows = u"bad-rows"_s;

QString withExamples(QString message, const std::vector<Error> &examples)
{
    for (const Error &example : examples)
        message += u'\n' + example.inWords();
    return message;
}

void addRefusals(const Design &design, LayoutId id, const Analysis &analysis, std::vector<Finding> &findings)
{
    std::vector<Error> refusals = refusalsOf(design, id, analysis.periods);
    // Any namespace stops the whole script, so the first table speaks for them all.
    for (const Namespace &space : design.namespaces) {
        if (id == LayoutId() || space.name == TableName(analysis.name).space)
            std::ranges::move(refusalsOf(space, design.cluster.hbase), std::back_inserter(refusals));
    }
    for (const Error &refusal : refusals)
        findings.push_back({refuses, Severity::Error, refusal.message});
    if (analysis.sample && analysis.sample->lengths.most > longestUsableKey(analysis.name)) {
        findings.push_back(
            {refuses, Severity::Error,
             fill(Tr::tr("Keys reach %1 bytes, and clients cannot find the region of one over %2."),
                  grouped(int64_t(analysis.sample->lengths.most)),
                  grouped(int64_t(longestUsableKey(analysis.name))))});
    }
}

void addBadRows(const KeyedSample &sample, std::vector<Finding> &findings)
{
    const SampleFile *file = sample.source->file();
    if (sample.badRows.count > 0) {
        findings.push_back({badRows, Severity::Error, describe(sample.badRows)});
    } else if (file && file->unreadable().count > 0) {
        std::vector<Error> examples;
        for (const Unreadable::Example &cell : file->unreadable().examples) {
            if (examples.size() < BadRows::mostExamples)
                examples.push_back({cell.why, {cell.line, 1}, file->path()});
        }
        const QString message =
            fill(Tr::tr("Values that do not fit their field's type count as missing: %1 in all."),
                 grouped(file->unreadable().count));
        findings.push_back({badRows, Severity::Advice, withExamples(message, examples)});
    }
}

} // namespace

std::vector<Finding> findingsOf(const Design &design, LayoutId id, const Analysis &analysis)
{
    std::vector<Finding> findings;
    addRefusals(design, id, analysis, findings);
    if (analysis.sample)
        addBadRows(*analysis.sample, findings);
    for (Finding &finding : findings) {
        for (const Entry &accepted : design.layout(id).accept) {
            if (sameWord(accepted.key, finding.rule))
                finding.accepted = accepted.value;
        }
    }
    return findings;
}

QString describe(const BadRows &rows)
{
    return withExamples(rows.count == 1
                            ? Tr::tr("1 row gives no key, and is left out.")
                            : fill(Tr::tr("%1 rows give no key, and are left out."), grouped(rows.count)),
                        rows.examples);
}

} // namespace rowsmith
