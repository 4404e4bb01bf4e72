#include "core/formats/sheet.h"

#include "core/base/figures.h"
#include "core/base/language.h"
#include "core/codegen/library.h"
#include "core/formats/checkreport.h"
#include "core/formats/sheetcharts.h"
#include "core/key/syntax.h"
#include "core/schema/settings.h"

namespace rowsmith {
namespace {

/// Markup. Text becomes that only through these functions, which escape it.
struct Html
{
    QString markup;
    Html &operator+=(const Html &more)
    {
        markup += more.markup;
        return *this;
    }
};

Html operator+(Html html, const Html &more)
{
    return html += more;
}

/// \a opening is the tag's name, with any attributes.
Html tag(const QString &opening, const Html &inside)
{
    return {fill(u"<%1>%2</%3>\n"_s, opening, inside.markup, opening.section(u' ', 0, 0))};
}

Html tag(const QString &opening, const QString &text)
{
    return tag(opening, Html{text.toHtmlEscaped()});
}

Html prose(const QString &text)
{
    return text.trimmed().isEmpty() ? Html() : tag(u"p"_s, text.trimmed());
}

/// With no \a headings, the first cell of each row is one.
Html grid(const QStringList &headings, const QList<QStringList> &rows)
{
    Html head;
    for (const QString &heading : headings)
        head += tag(u"th"_s, heading);
    Html body = headings.isEmpty() ? Html() : tag(u"thead"_s, tag(u"tr"_s, head));
    for (const QStringList &row : rows) {
        Html cells;
        for (const QString &cell : row)
            cells += tag(headings.isEmpty() && cells.markup.isEmpty() ? u"th"_s : u"td"_s, cell);
        body += tag(u"tr"_s, cells);
    }
    return tag(u"table"_s, body);
}

Html block(const QString &heading, const Html &inside)
{
    return tag(u"div class=block"_s, tag(u"h3"_s, heading) + inside);
}

Html keyLayout(const Template &rowkey, const Review &review, const Domains &domains)
{
    constexpr qsizetype longestShown = 60;
    const KeyedSample &sample = *review.analysis.sample;
    const std::vector<PartTrace> traces = sample.program.trace(
        sample.source->rowAt(sample.selection.rows[sample.records.earliest], sample.program.fields()));
    Html cards;
    size_t earliest = 0;
    size_t latest = 0;
    for (size_t place = 0; place < rowkey.parts.size(); ++place) {
        const Part &part = rowkey.parts[place];
        const Traits traits = domains.traitsOf(part);
        const QString example = displayBytes(traces[place].bytes);
        const QString offset = earliest == latest ? toText(earliest) : fill(u"%1–%2"_s, earliest, latest);
        cards += tag(
            part.isLiteral() ? u"div class=literal"_s : u"div"_s,
            tag(u"b"_s, printTemplate({{part}}))
                + tag(u"code"_s, example.size() > longestShown ? example.left(longestShown) + u'…' : example)
                + tag(u"small"_s,
                      fill(u"%1 at %2"_s, describeLengths({traits.shortest, traits.longest}), offset)));
        earliest += traits.shortest;
        latest += traits.longest;
    }
    return tag(u"div class=key"_s, cards);
}

Html findingsOf(const Review &review)
{
    Html list;
    for (const Finding &finding : review.findings) {
        const QString severity = severityName(finding.severity);
        list += tag(u"li class="_s + (finding.accepted ? u"accepted"_s : severity),
                    tag(u"b"_s, fill(u"%1: %2"_s, severity, finding.title))
                        + tag(u"small"_s, finding.ruleName()) + prose(finding.message)
                        + (finding.accepted ? tag(u"p class=reason"_s, u"Accepted: "_s + *finding.accepted)
                                            : Html()));
    }
    return tag(u"h3"_s, u"Findings"_s) + (review.findings.empty() ? prose(u"None."_s) : tag(u"ul"_s, list));
}

Html queriesOf(const Design &design, const Table &table, const Review &review)
{
    QList<QStringList> rows;
    for (size_t place = 0; place < review.plans.size(); ++place) {
        const Query &query = table.queries[place];
        QStringList given = query.equals;
        if (!query.range.isEmpty())
            given << u"a range of "_s + query.range;
        rows << QStringList{(query.name + u'\n' + query.description).trimmed(), given.join(u", "),
                            describePlan(design, review.plans[place]),
                            roughly(review.plans[place].rowsReturned)};
    }
    return rows.isEmpty()
        ? Html()
        : block(u"Queries"_s, grid({u"Query"_s, u"Given"_s, u"Served by"_s, u"Rows"_s}, rows));
}

Html sizingOf(const Design &design, const Table &table, const Review &review)
{
    QList<QStringList> rows;
    const QStringList figures = describeSizing(review);
    for (const QString &title : sizingTitles())
        rows << QStringList{title, figures.at(rows.size())};
    rows << QStringList{
        u"Assumed"_s,
        fill(u"%1 rows a day; %2 of them in a table; compression of %3 to 1 where a family has a codec; "
             "%4 copies; %5 servers with a heap of %6."_s,
             grouped(table.workload.rowsPerDay), roughDays(review.sizing.days),
             roughly(table.sizing.compression), table.sizing.copies, design.cluster.regionServers,
             roughSize(double(design.cluster.heap)))};
    return block(u"Sizing"_s, grid({}, rows));
}

Html sectionOf(const Design &design, LayoutId id, const Review &review)
{
    const Table &table = design.tables[id.table];
    const Layout &layout = design.layout(id);
    const Analysis &analysis = review.analysis;
    Html html = tag(u"h2"_s, id.index ? fill(u"%1, an index of %2"_s, layout.name, table.name) : layout.name)
        + prose(layout.description);
    if (!review.hasRows())
        return tag(u"section"_s, html + prose(u"No rows were simulated."_s) + findingsOf(review));
    if (!analysis.periods.empty())
        html += prose(fill(u"A table for each period of %1. The figures are of %2."_s, table.rollover.by,
                           analysis.name));
    const Domains domains(table, analysis.sample->source, double(table.workload.days));
    html += block(u"Row key: "_s + describeLengths(analysis.sample->lengths),
                  keyLayout(layout.rowkey, review, domains));
    const auto figure = [](const QString &svg, const QString &caption) {
        return tag(u"figure"_s, Html{svg} + tag(u"figcaption"_s, caption));
    };
    const Distribution &spread = analysis.distribution;
    html += block(
        u"Regions"_s,
        tag(u"div class=charts"_s,
            figure(
                barsAsSvg(analysis),
                fill(u"Rows per region. The fullest holds %2 times the dashed fair share. Simulated: %1."_s,
                     describeSample(*analysis.sample), QString::number(spread.storageSkew, 'f', 2)))
                + figure(heatAsSvg(analysis, table),
                         u"Writes over time, by region, in fair shares. "_s + review.heat.verdict(spread)
                             + u'.')));
    html += findingsOf(review) + (id.index ? Html() : queriesOf(design, table, review))
        + sizingOf(design, table, review);
    return tag(u"section"_s, html);
}

/// What a region fails to open without.
Html needsOf(const Design &design)
{
    std::map<QString, QStringList> needs;
    for (const LayoutId id : design.layoutIds()) {
        const Layout &layout = design.layout(id);
        for (const Family &family : design.familiesOf(id)) {
            for (const auto &[name, value] : family.settings.values) {
                if (name.startsWith(u"compression") && value != u"NONE")
                    needs[u"The codec "_s + value] << layout.name;
                else if (name == u"encryption")
                    needs[fill(u"The cipher %1, and a key provider"_s, value)] << layout.name;
            }
        }
        for (const QString &coprocessor : layout.coprocessors)
            needs[u"The coprocessor "_s + coprocessor] << layout.name;
        if (const QString policy = layout.options.value(u"split_policy"_s); !policy.isEmpty())
            needs[u"The split policy "_s + policy] << layout.name;
    }
    QList<QStringList> rows;
    for (auto &[need, tables] : needs) {
        tables.removeDuplicates();
        rows << QStringList{need, tables.join(u", ")};
    }
    Html html = tag(u"h2"_s, u"What the cluster needs"_s)
        + (rows.isEmpty() ? prose(u"No codec, coprocessor or other class."_s)
                          : grid({u"On every region server"_s, u"For"_s}, rows));
    const auto isDoubtful = [](const QStringList &row) {
        return row[0].startsWith(u"The codec") && !row[0].endsWith(u"GZ");
    };
    if (std::ranges::any_of(rows, isDoubtful)) {
        html += prose(u"Only GZ comes with every cluster. Try another codec on each server first:"_s)
            + tag(u"pre"_s,
                  u"hbase org.apache.hadoop.hbase.util.CompressionTest file:///tmp/codec-test CODEC"_s);
    }
    return html;
}

QStringList summaryRow(const Design &design, LayoutId id, const Review &review)
{
    const auto open = std::ranges::count_if(review.findings, &Finding::failsCheck);
    const auto accepted = std::ranges::count_if(
        review.findings, [](const Finding &finding) { return finding.accepted.has_value(); });
    return {design.layout(id).name, grouped(std::ssize(review.analysis.distribution.rows)),
            review.hasRows() ? roughSize(review.sizing.diskBytes) : u"–"_s, toText(open), toText(accepted)};
}

Result<QString> sheetOf(const Design &design, const ScriptOptions &options, const Job &job)
{
    // One of its own, since another's memory holds messages in the user's language.
    Analyzer analyzer;
    Html sections;
    QList<QStringList> summary;
    bool passes = true;
    for (const LayoutId id : design.layoutIds()) {
        RS_TRY(const Review review, Review::of(design, id, analyzer, job));
        sections += sectionOf(design, id, review);
        summary << summaryRow(design, id, review);
        passes = passes && review.passes();
    }
    const auto tables = acceptableTables(design, design.layoutIds(), options.days, analyzer, job);
    RS_CHECK(job.proceed());
    const QString title = design.name.isEmpty() ? u"HBase schema"_s : design.name;
    const Html body = tag(u"h1"_s, title)
        + prose(fill(u"Review sheet for HBase %1, on %2 region servers. Times are in %3."_s,
                     versionName(design.cluster.hbase), design.cluster.regionServers, design.timeZone))
        + (passes && tables ? tag(u"p class=passes"_s, u"It passes: no error or warning is open."_s)
                            : tag(u"p class=fails"_s,
                                  passes ? u"It does not pass: no DDL can be written."_s
                                         : u"It does not pass: errors or warnings are open."_s))
        + grid({u"Table"_s, u"Regions"_s, u"On disk"_s, u"Open errors and warnings"_s, u"Accepted"_s},
               summary)
        + needsOf(design) + sections + tag(u"h2"_s, u"DDL"_s)
        + tag(u"pre"_s, tables ? writeDdl(design, *tables, options) : tables.error().message);
    return codeResource(u"sheet/page.html"_s,
                        {{u"TITLE"_s, title.toHtmlEscaped()}, {u"BODY"_s, body.markup}});
}

} // namespace

Result<QString> writeReviewSheet(const Design &design, const ScriptOptions &options, const Job &job)
{
    if (const InEnglish english; Result<QString> sheet = sheetOf(design, options, job))
        return sheet;
    // Again, for the reason in the user's language.
    return sheetOf(design, options, job);
}

} // namespace rowsmith
