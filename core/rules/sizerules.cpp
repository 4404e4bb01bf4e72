#include "core/analysis/columns.h"
#include "core/base/figures.h"
#include "core/key/syntax.h"
#include "core/rules/rules.h"
#include "core/schema/descriptor.h"

// Rules about how large rows, regions and cells become.
namespace rowsmith::rules {
namespace {

constexpr double mebibyte = 1 << 20;
constexpr double gibibyte = 1 << 30;

/// The bytes of the fullest group of rows that share \a group, a prefix of the key.
double fullestBytes(const Design &design, LayoutId id, const std::vector<Part> &group, const Sizing &sizing,
                    const Domains &domains)
{
    const std::vector<Family> families = design.familiesOf(id);
    const std::vector<StoredColumn> columns = columnsOf(design, id, domains.source().scope());
    std::map<double, Domains> byDays;
    double bytes = 0;
    for (size_t i = 0; i < columns.size(); ++i) {
        const Family &family = *std::ranges::find(families, columns[i].address.family, &Family::name);
        const double days = std::min(
            {daysToLive(family), daysOfPeriod(domains.table()), std::max(fiveYears, domains.days())});
        const Domains &held = byDays.try_emplace(days, domains.over(days)).first->second;
        const Odds odds = held.oddsOf(group);
        const double places =
            held.oddsOf(addressOf(design.layout(id).rowkey, columns[i])).values / odds.values;
        bytes += sizing.cells[i].presence * sizing.cells[i].bytes
            * std::min(std::max(held.writes() * odds.top, 1.0), places * versionsOf(family));
    }
    return bytes;
}

/// The parts that the split policy never divides, if it has any.
std::optional<std::vector<Part>> undividedPrefix(const Subject &subject)
{
    const Settings &options = subject.layout.options;
    const auto entry = [&](const QString &key) {
        const QString value = lookUp(options.configuration, key);
        return value.isEmpty() ? lookUp(options.metadata, key) : value;
    };
    const QString restriction = u"hbase.regionserver.region.split_restriction."_s;
    const QString policy = options.value(u"split_policy"_s).section(u'.', -1);
    const QString type = entry(restriction + u"type"_s);
    const auto setting = [&](const QString &kind, const QString &name) {
        if (type == kind)
            return entry(restriction + name);
        return policy == kind + u"RegionSplitPolicy"_s ? entry(policy + u'.' + name) : QString();
    };
    const Bytes delimiter = setting(u"DelimitedKeyPrefix"_s, u"delimiter"_s).toStdString();
    int64_t length = setting(u"KeyPrefix"_s, u"prefix_length"_s).toLongLong();
    if (delimiter.empty() && length < 1)
        return {};
    std::vector<Part> prefix;
    for (size_t at = 0; at < subject.parts().size(); ++at) {
        Part part = subject.parts()[at];
        if (delimiter.empty() ? length < 1 : part.literal.find(delimiter) != Bytes::npos)
            break;
        const auto width = int64_t(subject.traits[at].longest);
        if (delimiter.empty() && width > length && !part.isLiteral())
            part.steps.push_back({u"left"_s, {length}});
        length -= width;
        prefix.push_back(part);
    }
    return prefix;
}

void bloomFilter(const Subject &subject, const Family &family, size_t number, Findings &findings)
{
    const QString bloom = family.settings.value(u"bloomfilter"_s);
    bool isRead = false;
    bool isGot = false;
    for (const Plan &plan : subject.review.plans) {
        const bool followsUp = !subject.id.index && plan.followUps > 0;
        isRead = isRead || plan.layout == subject.id || followsUp;
        isGot = isGot || (plan.layout == subject.id && plan.walk.isWhole) || followsUp;
    }
    if (isRead && (bloom == u"ROWCOL" || (bloom == u"ROW" && !isGot))) {
        findings.push_back(
            {.rule = Rule::Families,
             .severity = Severity::Advice,
             .title = fill(Tr::tr("No query can use the bloom filter of %1"), quoted(family.name)),
             .message = isGot ? Tr::tr("ROWCOL helps only a get that names its columns. For gets of whole "
                                       "rows, use ROW, which is also smaller.")
                              : Tr::tr("A bloom filter lets a get skip files, and these queries are all "
                                       "scans. It only takes memory."),
             .place = Finding::Families,
             .family = number});
    }
}

} // namespace

double fullestRowBytes(const Design &design, LayoutId id, const Sizing &sizing, const Domains &domains)
{
    return fullestBytes(design, id, design.layout(id).rowkey.parts, sizing, domains);
}

void wideRow(const Subject &subject, Findings &findings)
{
    const Sizing &size = subject.review.sizing;
    const double row = fullestRowBytes(subject.design, subject.id, size, subject.domains);
    if (row > std::min(100 * mebibyte, size.regionLimit)) {
        findings.push_back(
            {Rule::WideRow, Severity::Warning, fill(Tr::tr("A row grows to %1"), roughSize(row)),
             fill(Tr::tr("Cells keep adding up under one key: about %1 by their time to live, or in five "
                         "years. HBase never splits a row, and a get of it can exhaust a server's memory. "
                         "Move what tells the cells apart into the key."),
                  roughly(row / size.recordBytes * size.cellsPerRecord))});
    } else if (const std::optional<std::vector<Part>> prefix = undividedPrefix(subject)) {
        if (const double together = fullestBytes(subject.design, subject.id, *prefix, size, subject.domains);
            together > size.regionLimit) {
            findings.push_back(
                {Rule::WideRow, Severity::Warning,
                 fill(Tr::tr("One prefix grows to %1"), roughSize(together)),
                 fill(Tr::tr("The split policy keeps all rows with one value of %1 in one region, which then "
                             "cannot split at %2. Use a longer prefix, or another policy."),
                      printTemplate({*prefix}), roughSize(size.regionLimit)),
                 Finding::Options});
        }
    }
}

void sizing(const Subject &subject, Findings &findings)
{
    const Sizing &size = subject.review.sizing;
    const double each = size.tableBytes / double(subject.regions());
    const auto add = [&](Severity severity, const QString &title, const QString &message) {
        findings.push_back({Rule::Sizing, severity, title, message, Finding::Sizing});
    };
    const QString better = fill(Tr::tr("%1 regions would suit its %2."), grouped(size.recommendedRegions),
                                roughSize(size.tableBytes));
    if (size.regionsPerServer > 200) {
        add(size.regionsPerServer > 1000 ? Severity::Warning : Severity::Advice,
            fill(Tr::tr("%1 regions on each server"), roughly(size.regionsPerServer)),
            fill(Tr::tr("Each costs memory and slows recovery; 20 to 200 is usual. Use fewer and larger "
                        "regions, keep fewer periods, or add servers. %1"),
                 better));
    } else if (each > 20 * gibibyte) {
        add(Severity::Advice, fill(Tr::tr("Regions would grow to %1"), roughSize(each)),
            fill(Tr::tr("That is after %1. HBase splits a region at %2, which stalls its writes for a moment "
                        "and moves data. %3"),
                 roughDays(size.days), roughSize(size.regionLimit), better));
    } else if (each < 256 * mebibyte && subject.regions() > size.recommendedRegions) {
        add(Severity::Advice, fill(Tr::tr("Regions would hold only %1"), roughSize(each)),
            fill(Tr::tr("That is after %1. Each region costs memory and makes files of its own, however "
                        "little it holds. %2"),
                 roughDays(size.days), better));
    } else if (size.memstoresPerServer > size.memstoreRoom) {
        add(Severity::Advice, Tr::tr("More memstores than the heap holds"),
            fill(Tr::tr("Each server writes to %1 memstores, one for each family of each active region, and "
                        "has room for %2 full ones. They are flushed early, into many small files. Use fewer "
                        "regions or families, or more heap."),
                 roughly(size.memstoresPerServer), roughly(size.memstoreRoom)));
    }
}

void families(const Subject &subject, Findings &findings)
{
    constexpr size_t mostFamilies = 3;
    constexpr qsizetype longestName = 8;
    constexpr double longestQualifier = 16;
    constexpr double mostVersions = 100;
    const std::vector<Family> &all = subject.layout.families;
    const Sizing &size = subject.review.sizing;
    const auto add = [&](int aspect, std::optional<size_t> family, const QString &title,
                         const QString &message, Finding::Place place = Finding::Families) {
        findings.push_back({.rule = Rule::Families,
                            .severity = Severity::Advice,
                            .title = title,
                            .message = message,
                            .place = place,
                            .family = family,
                            .aspect = aspect});
    };
    const auto isLong = [](const CellSize &cell) {
        return cell.qualifierBytes > longestQualifier && !cell.qualifier.contains(u'{');
    };
    if (all.size() > mostFamilies) {
        add(1, {}, fill(Tr::tr("%1 families"), all.size()),
            Tr::tr("Each has its own memstore and files in every region, and a read of a row visits them "
                   "all. Keep to three, and part only columns that are read apart."));
    }
    if (const auto cell = std::ranges::find_if(size.cells, isLong); cell != size.cells.end()) {
        add(2, {}, fill(Tr::tr("The qualifier %1 is long"), quoted(cell->qualifier)),
            fill(Tr::tr(
                     "It is stored in every cell, where it takes %1 of the bytes. A letter or two will do."),
                 percentage(cell->qualifierBytes / cell->bytes)),
            Finding::Fields);
    }
    for (size_t number = 0; number < all.size(); ++number) {
        const Family &family = all[number];
        if (const qsizetype length = family.name.toUtf8().size(); length > longestName) {
            add(3, number, fill(Tr::tr("The family name %1 is long"), quoted(family.name)),
                fill(Tr::tr("Its %1 bytes are stored in every cell. One letter will do."), length));
        }
        if (versionsOf(family) > mostVersions) {
            add(4, number,
                fill(Tr::tr("%1 keeps %2 versions"), quoted(family.name), roughly(versionsOf(family))),
                Tr::tr("They all stay in one row, and reads must skip them. For a history, put the time in "
                       "the key."));
        }
        bloomFilter(subject, family, number, findings);
    }
}

} // namespace rowsmith::rules
