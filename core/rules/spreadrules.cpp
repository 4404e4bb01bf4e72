#include "core/base/figures.h"
#include "core/key/syntax.h"
#include "core/rules/reachable.h"
#include "core/rules/rules.h"
#include <cmath>
#include <set>

// Rules about how rows and writes fall into regions.
namespace rowsmith::rules {
namespace {

/// One server copes with fewer writes than this.
Severity byRate(const Subject &subject)
{
    constexpr double easyWrites = 100;
    return subject.review.sizing.writesPerSecond < easyWrites ? Severity::Advice : Severity::Warning;
}

bool isUnsplit(const Subject &subject)
{
    return subject.regions() == 1;
}

QString whyUnreached(const KeyStarts &starts, const SplitPoints &points)
{
    const ByteSet first = starts.firstBytes();
    const auto within = [](const ByteSet &bytes, std::string_view allowed) {
        return (bytes & ~byteSetOf(allowed)).none();
    };
    ByteSet cuts;
    for (const Bytes &point : points)
        cuts |= byteSetOf(BytesView(point).substr(0, 1));
    if (!starts.literal().empty() && std::ranges::any_of(points, [&](const Bytes &point) {
            return !point.starts_with(starts.literal());
        }))
        return fill(Tr::tr("Every key starts with %1, and the split points do not."),
                    quoted(displayBytes(starts.literal())));
    if (first.count() == 1)
        return fill(Tr::tr("Every key starts with the byte %1."), describeBytes(first));
    if (first['A'] && within(first, "0123456789ABCDEF") && (cuts & byteSetOf("abcdef")).any())
        return Tr::tr(
            "The keys are upper-case hex and the split points lower-case, and A–F all sort before a.");
    if (first['a'] && within(first, hexDigits) && !within(cuts, hexDigits))
        return Tr::tr(
            "The keys are hex text, which uses only 0–9 and a–f, but the split points divide all bytes.");
    return fill(Tr::tr("Keys start with %1, and the split points with %2."), describeBytes(first),
                describeBytes(cuts));
}

bool isClockSalt(const Subject &subject)
{
    const size_t lead = subject.lead();
    return lead < subject.parts().size() && subject.parts()[lead].source == Source::Field
        && subject.traits[lead].order == Order::Scrambles
        && subject.domains.courseOf(subject.domains.numberOf(subject.parts()[lead].field)) == Course::Clock
        && !tellsApart(subject.traits[lead].collision)
        && (subject.traits[lead].isHashed || subject.traits[lead].isBucket
            || subject.traits[lead].collision > 1e-5);
}

/// Says so if a bucket takes few of its values, as when the low bits of its field hardly change.
QString idleBuckets(const Subject &subject)
{
    constexpr size_t probes = 200;
    const size_t lead = subject.lead();
    if (lead == subject.parts().size() || !subject.traits[lead].isBucket)
        return {};
    const KeyedSample &sample = subject.sample;
    std::set<Bytes> seen;
    for (size_t probe = 0; probe < probes; ++probe) {
        const int64_t row =
            sample.selection.rows[sample.records.sorted[probe * sample.recordCount() / probes]];
        seen.insert(sample.program.trace(sample.source->rowAt(row, sample.program.fields()))[lead].bytes);
    }
    if (double(seen.size()) * 4
        > std::min({subject.traits[lead].span(), double(probes), double(sample.recordCount())}) * 2)
        return {};
    return fill(Tr::tr("%1 takes only %2 of its %3 values, because its input is not spread evenly. Hash the "
                       "field first."),
                printPart(subject.parts()[lead]), seen.size(), roughly(subject.traits[lead].span()));
}

QString causeOfHeat(const Subject &subject)
{
    const Heat &heat = subject.review.heat;
    const size_t lead = std::min(subject.lead(), subject.parts().size() - 1);
    const Part &part = subject.parts()[lead];
    if (heat.pattern == Heat::HotValue)
        return fill(Tr::tr("Most of them have %1 = %2, and one value stays in one region however it is "
                           "hashed. Put a bucket of another field first, or split within that value."),
                    heat.field, quoted(heat.value));
    if (isClockSalt(subject))
        return fill(Tr::tr("The salt %1 depends only on the time, so rows that arrive together share it. "
                           "Make it from a field that differs from row to row."),
                    printPart(part));
    if (QString idle = idleBuckets(subject); !idle.isEmpty())
        return idle;
    if (subject.domains.grows(part) && subject.traits[lead].order != Order::Scrambles)
        return fill(Tr::tr("The key starts with %1, which runs on in order, so each new row sorts beside the "
                           "last. Put a salt before it, and split to match."),
                    quoted(part.field));
    if (subject.regions() < subject.servers())
        return Tr::tr("A region lives on one server, so make at least as many as there are servers.");
    return Tr::tr("The split points do not divide the keys that are being written. Split to fit the key, or "
                  "put a salt first.");
}

} // namespace

void noPresplit(const Subject &subject, Findings &findings)
{
    if (!isUnsplit(subject) || subject.servers() == 1)
        return;
    const Severity severity = byRate(subject);
    findings.push_back(
        {Rule::NoPresplit, severity, Tr::tr("The table starts as one region"),
         severity == Severity::Advice
             ? fill(Tr::tr("One server takes every write until HBase splits it. At %1 a day, it will cope."),
                    roughly(double(subject.table.workload.rowsPerDay)))
             : fill(Tr::tr("A region lives on one server, so one of %1 takes all %2 writes a second until "
                           "HBase splits it, however well the key is hashed. Give it split points."),
                    grouped(subject.servers()), roughly(subject.review.sizing.writesPerSecond)),
         Finding::Splits});
}

void emptyRegions(const Subject &subject, Findings &findings)
{
    const SplitPoints &points = subject.review.analysis.splitPoints;
    const std::vector<int64_t> &rows = subject.spread().rows;
    if (const int64_t asked = subject.layout.splits.regions.value_or(0);
        subject.regions() < asked && !isUnsplit(subject)) {
        findings.push_back({Rule::EmptyRegions, Severity::Advice,
                            fill(Tr::tr("The key fills only %1 regions"), grouped(subject.regions())),
                            fill(Tr::tr("It starts in too few ways for %1, so no more are made. For more "
                                        "regions, give it more buckets."),
                                 grouped(asked)),
                            Finding::Splits});
    }
    std::optional<KeyStarts> starts;
    std::vector<size_t> unreached;
    for (size_t region = 1; region + 1 < rows.size(); ++region) {
        if (rows[region] == 0
            && !(starts ? *starts : starts.emplace(subject.layout.rowkey, subject.domains))
                    .reach(points, region))
            unreached.push_back(region);
    }
    if (unreached.empty() || !starts)
        return;
    const size_t example = unreached.front();
    const auto atEnds = int64_t(!starts->reach(points, 0)) + int64_t(!starts->reach(points, points.size()));
    findings.push_back(
        {Rule::EmptyRegions, Severity::Warning,
         fill(Tr::tr("No key can reach %1 of %2 regions"), grouped(std::ssize(unreached) + atEnds),
              grouped(subject.regions())),
         fill(Tr::tr("%1 Region %2, from %3 up to %4, stays empty for ever, and the others do its work. Use "
                     "split points that fit the key."),
              whyUnreached(*starts, points), grouped(int64_t(example) + 1),
              quoted(displayBytes(points[example - 1])), quoted(displayBytes(points[example]))),
         Finding::Splits});
}

void storageSkew(const Subject &subject, Findings &findings)
{
    const Distribution &spread = subject.spread();
    if (!spread.fullestStretch())
        return;
    const auto fullest = std::ranges::max_element(spread.rows);
    const QString idle = idleBuckets(subject);
    findings.push_back(
        {Rule::StorageSkew, Severity::Warning,
         fill(Tr::tr("One region holds %1 times its share"), roughly(spread.storageSkew)),
         fill(Tr::tr("Region %1 of %2 gets %3 of the rows. Its server fills up, compacts and answers for "
                     "them alone. %4"),
              grouped(fullest - spread.rows.begin() + 1), grouped(subject.regions()),
              percentage(double(*fullest) / double(spread.total())),
              idle.isEmpty() ? Tr::tr("Use split points that follow the key, or spread the key with a hash.")
                             : idle),
         Finding::Splits});
}

void writeHotspot(const Subject &subject, Findings &findings)
{
    const Heat &heat = subject.review.heat;
    const Sizing &size = subject.review.sizing;
    if (subject.servers() == 1)
        return;
    if (heat.pattern != Heat::Even && !isUnsplit(subject)) {
        findings.push_back(
            {.rule = Rule::WriteHotspot,
             .severity = byRate(subject),
             .title = heat.verdict(subject.spread()),
             .message = fill(Tr::tr("At any moment one server of %1 takes %2 of the %3 writes a second. %4"),
                             grouped(subject.servers()), roughly(size.busiestServerWrites),
                             roughly(size.writesPerSecond), causeOfHeat(subject)),
             .part = subject.lead()});
    } else if (isClockSalt(subject)) {
        findings.push_back(
            {.rule = Rule::WriteHotspot,
             .severity = Severity::Advice,
             .title = Tr::tr("The salt comes from the clock alone"),
             .message = fill(Tr::tr("It spreads this workload, but a burst would land in one region. %1"),
                             causeOfHeat(subject)),
             .part = subject.lead()});
    }
}

void deadRegions(const Subject &subject, Findings &findings)
{
    constexpr double firstSplit = 256 << 20;
    const std::vector<Family> families = subject.design.familiesOf(subject.id);
    const auto expires = [](const Family &family) {
        return std::isfinite(daysToLive(family)) && family.settings.value(u"min_versions"_s).toInt() == 0;
    };
    if (subject.table.rollover.every || !std::ranges::all_of(families, expires)
        || (isUnsplit(subject) && subject.review.sizing.tableBytes < firstSplit))
        return;
    for (size_t at = subject.lead(); at < subject.parts().size(); ++at) {
        const Part &part = subject.parts()[at];
        const double buckets = subject.domains.oddsOf(std::span(subject.parts()).first(at)).values;
        // A region that holds several buckets is still written to.
        if (buckets > std::max(double(subject.regions()),
                               subject.review.sizing.tableBytes / subject.review.sizing.regionLimit))
            return;
        if (!subject.domains.grows(part) || subject.traits[at].order == Order::Scrambles)
            continue;
        const bool isSalted = at > subject.lead();
        findings.push_back(
            {.rule = Rule::DeadRegions,
             .severity = isSalted ? Severity::Advice : Severity::Warning,
             .title = Tr::tr("Old regions empty, and stay"),
             .message = fill(Tr::tr("%1 orders the rows by age, so once a region's rows expire, after %2, "
                                    "nothing is written there again. HBase does not remove it. Roll over to "
                                    "a new table each period, and drop the old ones."),
                             quoted(part.field), roughDays(subject.review.sizing.days)),
             .part = at});
        return;
    }
}

} // namespace rowsmith::rules
