#include "core/formats/checkreport.h"

#include "core/base/figures.h"
#include "core/key/syntax.h"
#include "core/schema/property.h"

#include <QJsonArray>

#include <cmath>

namespace rowsmith {
namespace {

constexpr size_t mostBars = 40;
constexpr int barWidth = 40;

double rounded(double figure)
{
    return std::round(figure * 10'000) / 10'000;
}

QString startOf(const SplitPoints &points, size_t region)
{
    return region == 0 || region > points.size() ? u""_s : displayBytes(points[region - 1]);
}

QString describeFix(const Fix &fix)
{
    const QString text = fix.effect.isEmpty() ? fix.title : fill(u"%1 (%2)"_s, fix.title, fix.effect);
    return fix.price.isEmpty() ? text : fill(Tr::tr("%1, but then: %2"), text, fix.price);
}

QJsonObject sizingAsJson(const Sizing &sizing)
{
    return {{u"record_bytes"_s, rounded(sizing.recordBytes)},
            {u"cells_per_record"_s, rounded(sizing.cellsPerRecord)},
            {u"row_bytes"_s, rounded(sizing.rowBytes)},
            {u"key_share"_s, rounded(sizing.keyShare())},
            {u"days"_s, rounded(sizing.days)},
            {u"table_bytes"_s, std::round(sizing.tableBytes)},
            {u"disk_bytes"_s, std::round(sizing.diskBytes)},
            {u"recommended_regions"_s, qint64(sizing.recommendedRegions)},
            {u"regions_per_server"_s, sizing.regionsPerServer},
            {u"memstores_per_server"_s, sizing.memstoresPerServer},
            {u"busiest_server_writes"_s, rounded(sizing.busiestServerWrites)}};
}

QJsonArray queriesAsJson(const Design &design, LayoutId id, const Review &review)
{
    QJsonArray queries;
    for (size_t query = 0; query < review.plans.size() && !id.index; ++query) {
        const Plan &plan = review.plans[query];
        queries << QJsonObject{{u"name"_s, design.tables[id.table].queries[query].name},
                               {u"table"_s, design.layout(plan.layout).name},
                               {u"access"_s, accessName(plan.access)},
                               {u"requests"_s, qint64(plan.walk.requests())},
                               {u"periods"_s, qint64(plan.periods)},
                               {u"follow_up_gets"_s, std::round(plan.followUps)},
                               {u"rows_read"_s, std::round(plan.rowsRead)},
                               {u"rows_returned"_s, std::round(plan.rowsReturned)}};
    }
    return queries;
}

/// To \a width columns of a terminal, where a Chinese character takes two. A negative width pads on the left.
QString padded(const QString &text, qsizetype width)
{
    const qsizetype wide =
        std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Han; });
    return width < 0 ? text.rightJustified(-width - wide) : text.leftJustified(width - wide);
}

/// Broken at spaces, so that a terminal does not break it in mid-word.
QString indented(const QString &text)
{
    constexpr qsizetype width = 96;
    QString lines;
    for (QString rest : text.split(u'\n')) {
        for (qsizetype end = 0; rest.size() > width && (end = rest.lastIndexOf(u' ', width)) > 0;
             rest.remove(0, end + 1))
            lines += u"    "_s + rest.left(end) + u'\n';
        lines += u"    "_s + rest + u'\n';
    }
    return lines;
}

QString figures(const Review &review, const KeyedSample &sample)
{
    const Analysis &analysis = review.analysis;
    const Sizing &sizing = review.sizing;
    const Distribution &distribution = analysis.distribution;
    const std::vector<std::pair<QString, QString>> rows = {
        {Tr::tr("Sample"), describeSample(sample)},
        {Tr::tr("Key length"), describeLengths(sample.lengths)},
        {Tr::tr("Regions"),
         fill(Tr::tr("%1, of which %2 hold rows"), grouped(std::ssize(distribution.rows)),
              grouped(distribution.usedRegions()))},
        {Tr::tr("Fullest region"),
         fill(Tr::tr("%1 times its fair share"), QString::number(distribution.storageSkew, 'f', 2))},
        {Tr::tr("Busiest region"),
         fill(Tr::tr("%1% of the writes at a time"),
              QString::number(distribution.hottestWriteShare * 100, 'f', 1))},
        {Tr::tr("Duplicate keys"), grouped(sample.records.overwriting)},
        {Tr::tr("Writes"), review.heat.verdict(distribution)},
        {Tr::tr("Size"),
         fill(Tr::tr("%1 after %2; a record is %3, of which %4 is keys"), roughSize(sizing.tableBytes),
              roughDays(sizing.days), roughSize(sizing.recordBytes), percentage(sizing.keyShare()))},
        {Tr::tr("Recommended"), fill(Tr::tr("%1 regions"), grouped(sizing.recommendedRegions))},
    };
    QString text;
    for (const auto &[label, value] : rows)
        text += u"  "_s + padded(label, 16) + value + u'\n';
    return text;
}

QString chart(const Analysis &analysis)
{
    const std::vector<int64_t> &rows = analysis.distribution.rows;
    const std::vector<BarGroup> bars = groupBars(rows, {0, rows.size()}, mostBars);
    const auto tallest = double(std::max<int64_t>(std::ranges::max(rows), 1));
    constexpr qsizetype keyWidth = 22;
    QString text = u"\n  "_s + padded(Tr::tr("Region"), 14) + padded(Tr::tr("Starts at"), keyWidth)
        + padded(Tr::tr("Rows"), -11) + u'\n';
    for (const BarGroup &bar : bars) {
        const int64_t count = rows[bar.tallest];
        const QString number = toText(bar.run.first + 1)
            + (bar.run.count > 1 ? u'-' + toText(bar.run.first + bar.run.count) : QString());
        QString start = startOf(analysis.splitPoints, bar.run.first);
        if (start.size() >= keyWidth)
            start = start.left(keyWidth - 4) + u"..."_s;
        const QString drawn = count == 0
            ? Tr::tr("empty")
            : QString(qsizetype(std::ceil(double(count) / tallest * barWidth)), u'#');
        text += u"  "_s + number.leftJustified(14) + start.leftJustified(keyWidth)
            + grouped(count).rightJustified(11) + u"  "_s + drawn + u'\n';
    }
    if (bars.size() < rows.size())
        text +=
            u"  "_s + Tr::tr("Each line shows the fullest of its regions; --json lists them all.") + u'\n';
    return text;
}

} // namespace

QJsonObject reportAsJson(const Design &design, LayoutId id, const Review &review,
                         const std::vector<std::vector<Fix>> &fixes)
{
    const Analysis &analysis = review.analysis;
    const Distribution &distribution = analysis.distribution;
    QJsonArray regions;
    for (size_t region = 0; region < distribution.rows.size(); ++region) {
        regions << QJsonObject{{u"start"_s, startOf(analysis.splitPoints, region)},
                               {u"end"_s, startOf(analysis.splitPoints, region + 1)},
                               {u"rows"_s, qint64(distribution.rows[region])}};
    }
    QJsonArray found;
    for (size_t i = 0; i < review.findings.size(); ++i) {
        const Finding &finding = review.findings[i];
        QJsonArray described;
        for (const Fix &fix : fixes[i])
            described << describeFix(fix);
        QJsonObject object{
            {u"rule"_s, finding.ruleName()},
            {u"severity"_s, severityName(finding.severity)},
            {u"title"_s, finding.title},
            {u"message"_s,
             finding.rule <= Rule::BadRows ? finding.message : finding.title + u". "_s + finding.message},
            {u"fixes"_s, described}};
        if (finding.query)
            object[u"query"] = design.tables[id.table].queries[*finding.query].name;
        if (finding.accepted)
            object[u"accepted"] = *finding.accepted;
        found << object;
    }
    const KeyedSample none;
    const KeyedSample &sample = analysis.sample ? *analysis.sample : none;
    QJsonObject report{
        {u"name"_s, analysis.layoutName},
        {u"rows"_s, qint64(distribution.total())},
        {u"exact"_s, sample.selection.isWhole},
        {u"key_bytes"_s,
         QJsonObject{{u"min"_s, qint64(sample.lengths.least)},
                     {u"mean"_s, rounded(sample.lengths.mean)},
                     {u"max"_s, qint64(sample.lengths.most)}}},
        {u"regions"_s, regions},
        {u"used_regions"_s, qint64(distribution.usedRegions())},
        {u"storage_skew"_s, rounded(distribution.storageSkew)},
        {u"hottest_write_share"_s, rounded(distribution.hottestWriteShare)},
        {u"duplicate_keys"_s, qint64(sample.records.overwriting)},
        {u"bad_rows"_s, qint64(sample.badRows.count)},
        {u"queries"_s, queriesAsJson(design, id, review)},
        {u"findings"_s, found},
    };
    if (sample.recordCount() > 0)
        report[u"sizing"] = sizingAsJson(review.sizing);
    if (!analysis.periods.empty())
        report[u"period_table"] = analysis.name;
    return report;
}

QString reportAsText(const Design &design, LayoutId id, const Review &review,
                     const std::vector<std::vector<Fix>> &fixes)
{
    const Analysis &analysis = review.analysis;
    QString text = escapeBytes(analysis.name.toStdString()) + u'\n';
    if (analysis.sample)
        text += figures(review, *analysis.sample) + chart(analysis);
    else
        text += u"  "_s
            + fill(Tr::tr("No row key, so nothing is simulated. Regions: %1."),
                   grouped(std::ssize(analysis.distribution.rows)))
            + u'\n';
    for (size_t query = 0; query < review.plans.size() && !id.index; ++query)
        text += fill(query == 0 ? u"\n  %1: %2\n"_s : u"  %1: %2\n"_s,
                     quoted(design.tables[id.table].queries[query].name),
                     describePlan(design, review.plans[query]));
    for (size_t i = 0; i < review.findings.size(); ++i) {
        const Finding &finding = review.findings[i];
        text += fill(u"\n  %1 [%2] %3\n"_s, severityName(finding.severity), finding.ruleName(), finding.title)
            + indented(finding.message);
        if (finding.accepted)
            text += indented(fill(Tr::tr("Accepted: %1"), *finding.accepted));
        for (const Fix &fix : fixes[i])
            text += indented(fill(Tr::tr("Fix: %1"), describeFix(fix)));
    }
    return text;
}

QStringList describeTrial(const Trial &trial)
{
    const Table &table = trial.table();
    const Review &own = trial.reviews.front();
    const Distribution &spread = own.analysis.distribution;
    QStringList lines = {printTemplate(table.rowkey),
                         fill(Tr::tr("%1; %2 regions, split by %3; the busiest takes %4 of writes"),
                              describeLengths(own.analysis.sample->lengths), grouped(std::ssize(spread.rows)),
                              splitMethodNames().at(int(table.splits.method)),
                              percentage(spread.hottestWriteShare))};
    for (const Index &index : table.indexes)
        lines << fill(Tr::tr("Index %1: %2"), index.name, printTemplate(index.rowkey));
    for (size_t query = 0; query < own.plans.size(); ++query)
        lines << quoted(table.queries[query].name) + u": "_s + describePlan(trial.design, own.plans[query]);
    for (const Review &review : trial.reviews) {
        for (const Finding &finding : review.findings) {
            if (finding.failsCheck())
                lines << fill(Tr::tr("Still, in %1: %2"), review.analysis.layoutName, finding.title);
        }
    }
    return lines;
}

QString describePlan(const Design &design, const Plan &plan)
{
    const QString requests = plan.layout.index
        ? fill(Tr::tr("by %1, %2"), design.layout(plan.layout).name, plan.describeRequests())
        : plan.describeRequests();
    return requests + u"; "_s + plan.describeReading();
}

QString severityName(Severity severity)
{
    static const QStringList names = {u"advice"_s, u"warning"_s, u"error"_s};
    return names.at(int(severity));
}

QStringList sizingTitles()
{
    return {Tr::tr("Regions"),        Tr::tr("Table"), Tr::tr("Each server"),
            Tr::tr("Busiest server"), Tr::tr("Key"),   Tr::tr("Row")};
}

QStringList describeSizing(const Review &review)
{
    constexpr double guideline = 16;
    const Sizing &size = review.sizing;
    const int64_t regions = std::ssize(review.analysis.distribution.rows);
    QString table = fill(Tr::tr("%1 after %2, and %3 on disk with its copies"), roughSize(size.tableBytes),
                         roughDays(size.days), roughSize(size.diskBytes));
    if (size.tables > 1)
        table = fill(Tr::tr("%1 a period; %2 periods take %3 on disk with their copies"),
                     roughSize(size.tableBytes), grouped(size.tables), roughSize(size.diskBytes));
    const QString against = size.keyBytes <= guideline ? Tr::tr("within the guideline of 16")
                                                       : Tr::tr("over the guideline of 16");
    return {
        fill(Tr::tr("%1 now, the fullest growing to %2. Recommended: %3."), grouped(regions),
             roughSize(size.fullestRegionBytes), grouped(size.recommendedRegions)),
        table,
        fill(Tr::tr("Regions: %1. Active memstores: %2, of %3 that the heap has room for."),
             roughly(size.regionsPerServer), roughly(size.memstoresPerServer), roughly(size.memstoreRoom)),
        fill(Tr::tr("%1 of %2 writes a second"), roughly(size.busiestServerWrites),
             roughly(size.writesPerSecond)),
        fill(Tr::tr("%1 bytes, %2. Keys are %3 of the data, and one byte less saves %4 on disk."),
             roughly(size.keyBytes), against, percentage(size.keyShare()),
             roughSize(size.diskBytesPerKeyByte)),
        fill(Tr::tr("%1 on average. Each record writes %2."), roughSize(size.rowBytes),
             roughSize(size.recordBytes)),
    };
}

QString describeSample(const KeyedSample &sample)
{
    const Selection &selection = sample.selection;
    if (selection.isWhole)
        return fill(Tr::tr("all %1 rows, so counts are exact"), grouped(selection.population));
    const int64_t spread = selection.inSpread.empty() ? int64_t(selection.rows.size())
                                                      : std::ranges::count(selection.inSpread, 1);
    return fill(Tr::tr("%1 of %2 rows, so counts are estimates"), grouped(spread),
                grouped(selection.population));
}

QString describeLengths(const KeyLengths &lengths)
{
    if (lengths.least != lengths.most)
        return fill(Tr::tr("%1–%2 bytes"), lengths.least, lengths.most);
    return lengths.most == 1 ? Tr::tr("1 byte") : fill(Tr::tr("%1 bytes"), lengths.most);
}

} // namespace rowsmith
