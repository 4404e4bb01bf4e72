#include "core/formats/checkreport.h"

#include <QJsonArray>

#include <cmath>

namespace rowsmith {
namespace {

constexpr size_t mostBars = 40;
constexpr int barWidth = 40;

QString severityName(Severity severity)
{
    static const QStringList names = {u"advice"_s, u"warning"_s, u"error"_s};
    return names.at(int(severity));
}

double rounded(double figure)
{
    return std::round(figure * 10'000) / 10'000;
}

QString startOf(const SplitPoints &points, size_t region)
{
    return region == 0 || region > points.size() ? u""_s : displayBytes(points[region - 1]);
}

QString figures(const Analysis &analysis, const KeyedSample &sample)
{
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
    };
    QString text;
    for (const auto &[label, value] : rows)
        text += u"  "_s + label.leftJustified(16) + value + u'\n';
    return text;
}

QString chart(const Analysis &analysis)
{
    const std::vector<int64_t> &rows = analysis.distribution.rows;
    const std::vector<BarGroup> bars = groupBars(rows, {0, rows.size()}, mostBars);
    const auto tallest = double(std::max<int64_t>(std::ranges::max(rows), 1));
    constexpr qsizetype keyWidth = 22;
    QString text = u"\n  "_s + Tr::tr("Region").leftJustified(14)
        + Tr::tr("Starts at").leftJustified(keyWidth) + Tr::tr("Rows").rightJustified(11) + u'\n';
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

QJsonObject reportAsJson(const Analysis &analysis, const std::vector<Finding> &findings)
{
    const Distribution &distribution = analysis.distribution;
    QJsonArray regions;
    for (size_t region = 0; region < distribution.rows.size(); ++region) {
        regions << QJsonObject{{u"start"_s, startOf(analysis.splitPoints, region)},
                               {u"end"_s, startOf(analysis.splitPoints, region + 1)},
                               {u"rows"_s, qint64(distribution.rows[region])}};
    }
    QJsonArray found;
    for (const Finding &finding : findings) {
        QJsonObject object{{u"rule"_s, finding.rule},
                           {u"severity"_s, severityName(finding.severity)},
                           {u"message"_s, finding.message},
                           {u"fixes"_s, QJsonArray()}};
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
        {u"findings"_s, found},
    };
    if (!analysis.periods.empty())
        report[u"period_table"] = analysis.name;
    return report;
}

QString reportAsText(const Analysis &analysis, const std::vector<Finding> &findings)
{
    QString text = escapeBytes(analysis.name.toStdString()) + u'\n';
    if (analysis.sample)
        text += figures(analysis, *analysis.sample) + chart(analysis);
    else
        text += u"  "_s
            + fill(Tr::tr("No row key, so nothing is simulated. Regions: %1."),
                   grouped(std::ssize(analysis.distribution.rows)))
            + u'\n';
    for (const Finding &finding : findings) {
        text += fill(u"\n  %1 [%2] %3\n"_s, severityName(finding.severity), finding.rule,
                     QString(finding.message).replace(u'\n', u"\n    "_s));
        if (finding.accepted)
            text += u"    "_s + fill(Tr::tr("Accepted: %1"), *finding.accepted) + u'\n';
    }
    return text;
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
