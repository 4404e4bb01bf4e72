#include "core/advice/keycraft.h"

#include "core/key/syntax.h"
#include "core/schema/edits.h"

namespace rowsmith {

Part parsedPart(const QString &text)
{
    return parseTemplate(text).value().parts.front();
}

int64_t queriesKnowing(const Table &table, const QString &field)
{
    return std::ranges::count_if(table.queries,
                                 [&](const Query &query) { return query.equals.contains(field); });
}

KeyCraft::KeyCraft(const Domains &domains, int64_t servers, int64_t regions)
    : m_domains(domains)
    , m_later(domains.over(2 * std::max(fiveYears, domains.days())))
    , m_servers(servers)
    , m_regions(ceilDiv(regions, servers) * servers)
{ }

int64_t KeyCraft::buckets() const
{
    constexpr int64_t mostBearable = 128;
    return std::max<int64_t>(std::min(m_regions, std::max(mostBearable / m_servers, int64_t(1)) * m_servers),
                             2);
}

Part KeyCraft::encoded(const QString &field, Style style, bool isDescending) const
{
    const size_t number = m_domains.numberOf(field);
    const Field &own = m_domains.table().fields[number];
    const Traits &values = m_later.traitsOf(number);
    const bool isSample = m_domains.source().fileColumn(number).has_value();
    // Real numbers go further than a sample file or a pool shows.
    const size_t spare =
        own.type == ValueType::Int && (isSample || !m_domains.grows(Part::ofField(field))) ? 2 : 0;
    QString steps;
    if (!isNumeric(own.type)) {
        constexpr size_t longestKept = 64;
        if (values.longest > longestKept
            || (!values.isFixed() && separatorAfter(Part::ofField(field)).empty()))
            steps = style == Compact ? u"| md5"_s : u"| md5 | hex"_s;
        else if (own.values == Generator::Uuid && own.type == ValueType::Text && style == Compact)
            steps = u"| unhex"_s;
    } else if (values.low < 0) {
        steps = isDescending ? u"| binary 8 | signflip | desc"_s : u"| binary 8 | signflip"_s;
    } else if (isDescending) {
        steps = style == Compact ? u"| invert | binary 8"_s : u"| invert | pad 19"_s;
    } else if (style == Compact) {
        steps = values.high <= INT32_MAX / 1000 && !isSample ? u"| binary 4"_s : u"| binary 8"_s;
    } else if (const size_t width = std::min<size_t>(decimalWidth(values.high) + spare, 19);
               width > decimalWidth(values.low)) {
        steps = fill(u"| pad %1"_s, width);
    }
    return parsedPart(fill(u"{%1 %2}"_s, field, steps));
}

Part KeyCraft::bucketOf(const QString &field, int64_t buckets, Style style)
{
    const QString bucket = fill(u"%1 | crc32 | mod %2"_s, field, buckets);
    if (style == Readable && buckets <= 10)
        return parsedPart(u'{' + bucket + u'}');
    const QString spelling = style == Compact ? fill(u"binary %1"_s, buckets <= 256 ? 1 : 2)
                                              : fill(u"pad %1"_s, decimalWidth(buckets - 1));
    return parsedPart(fill(u"{%1 | %2}"_s, bucket, spelling));
}

Part KeyCraft::hashOf(const QString &field, Style style)
{
    return parsedPart(
        fill(style == Compact ? u"{%1 | md5 | left 2}"_s : u"{%1 | md5 | hex | left 4}"_s, field));
}

Bytes KeyCraft::separatorAfter(const Part &part) const
{
    const Bytes held = membersOf(m_later.traitsOf(part).alphabet);
    for (const char separator : {'#', '\0'}) {
        if (held.empty() || uint8_t(separator) < uint8_t(held.front()))
            return {separator};
    }
    return {};
}

void KeyCraft::append(Template &key, const Part &part) const
{
    if (!key.isEmpty() && !m_later.traitsOf(key.parts.back()).endsItself())
        key.parts.push_back(Part::ofLiteral(separatorAfter(key.parts.back())));
    key.parts.push_back(part);
    key.normalise();
}

KeyCraft::Style KeyCraft::styleOf(const Template &key) const
{
    return std::ranges::any_of(key.parts,
                               [this](const Part &part) { return m_domains.traitsOf(part).alphabet.all(); })
        ? Compact
        : Readable;
}

std::vector<Splits> KeyCraft::splitsFor(const Template &key) const
{
    const Splits sampled{SplitMethod::Sample, m_regions};
    const auto lead = std::ranges::find_if_not(key.parts, &Part::isLiteral);
    if (lead == key.parts.end() || m_regions == 1)
        return {Splits()};
    const Traits traits = m_domains.traitsOf(*lead);
    const bool isSalt =
        lead->source == Source::Random || (traits.order == Order::Scrambles && !tellsApart(traits.collision));
    if (!isSalt && !traits.isHashed)
        return {sampled};
    // A few buckets would not divide evenly among the regions.
    if ((traits.isDecimal || traits.isBucket) && traits.span() < 4.0 * double(m_regions))
        return {{SplitMethod::Buckets}, sampled};
    return {{SplitMethod::Buckets, m_regions}, sampled, {SplitMethod::Buckets}};
}

bool KeyCraft::spreads(const QString &field) const
{
    constexpr double valuesPerRegion = 100;
    const Odds odds = m_domains.oddsOf(partsOf({field}));
    return m_domains.courseOf(m_domains.numberOf(field)) != Course::Clock
        && odds.values >= valuesPerRegion * double(m_regions) && odds.top * double(m_regions) < 0.25;
}

QStringList KeyCraft::saltFields(const Template &key) const
{
    const Table &table = m_domains.table();
    const QStringList steady = m_domains.determinedBy(table.identity, false);
    const QStringList inKey = key.fields();
    QStringList fields = namesOf(table.fields);
    fields.removeIf([&](const QString &name) {
        const bool isClock = m_domains.courseOf(m_domains.numberOf(name)) == Course::Clock;
        return isClock || (!table.identity.isEmpty() && !steady.contains(name));
    });
    // A reader who knows the field can compute the salt.
    const auto rank = [&](const QString &name) {
        return std::tuple(inKey.contains(name), spreads(name), queriesKnowing(table, name),
                          m_domains.oddsOf(partsOf({name})).values);
    };
    std::ranges::stable_sort(fields, std::greater(), rank);
    return fields;
}

QStringList KeyCraft::completing(const QStringList &head) const
{
    const Table &table = m_domains.table();
    QStringList tail = table.identity.isEmpty() ? namesOf(table.fields) : table.identity;
    tail.removeIf([&](const QString &name) { return head.contains(name); });
    if (!table.identity.isEmpty())
        return tail;
    const QStringList inKey = table.rowkey.fields();
    const auto rank = [&](const QString &name) {
        const size_t number = m_domains.numberOf(name);
        const bool isPayload =
            !table.readsFromFile(table.fields[number]) && table.fields[number].generator() == Generator::Blob;
        return std::tuple(!isPayload, m_domains.isUnique(number), inKey.contains(name),
                          m_domains.oddsOf(partsOf({name})).values);
    };
    std::ranges::stable_sort(tail, std::greater(), rank);
    qsizetype needed = 0;
    while (needed < tail.size()
           && (head.size() + needed == 0
               || m_domains.expectedRepeats(partsOf(head + tail.first(needed))) > 0.01))
        ++needed;
    return tail.first(needed);
}

Index KeyCraft::indexFor(const Design &design, const Query &query, const Template &dataKey, Style style) const
{
    const Table &table = m_domains.table();
    QStringList head = query.equals;
    const QString sorted = query.range.isEmpty() ? query.order : query.range;
    if (!sorted.isEmpty() && !head.contains(sorted))
        head << sorted;
    // The data row's own fields tell its pointers apart, whatever the odds say.
    QStringList fields = head + completing(head);
    if (m_domains.source().file() && table.identity.isEmpty())
        fields = head + dataKey.fields();
    fields.removeDuplicates();

    Index index;
    const auto lead =
        std::ranges::find_if(query.equals, [this](const QString &name) { return spreads(name); });
    const QStringList salts = saltFields({partsOf(fields)});
    if (lead != query.equals.end())
        index.rowkey.parts = {hashOf(*lead, style)};
    else
        index.rowkey.parts = {bucketOf(
            !salts.isEmpty() && fields.contains(salts.front()) && spreads(salts.front()) ? salts.front()
                                                                                         : u"@rest"_s,
            buckets(), style)};
    for (const QString &field : fields)
        append(index.rowkey, encoded(field, style, field == query.order && query.descending));
    index.splits = splitsFor(index.rowkey).front();
    index.name = freeTableName(design,
                               table.name + u"_by_"_s
                                   + (head.isEmpty() ? fields : head)
                                         .first(std::min<qsizetype>(std::max<qsizetype>(head.size(), 1), 2))
                                         .join(u'_'));
    return index;
}

void keepStored(Table &table, const Template &before, const Domains &domains)
{
    const auto isReadable = [&](const Template &key, const QString &name) {
        return std::ranges::any_of(key.parts, [&](const Part &part) {
            return part.field == name && !domains.traitsOf(part).isHashed
                && domains.traitsOf(part).collision < 0.01;
        });
    };
    const auto isStored = [&](const QString &name) {
        return std::ranges::any_of(table.fields, [&](const Field &field) {
            return field.column && (field.name == name || field.column->qualifier.fields().contains(name));
        });
    };
    QStringList qualifiers;
    for (const Field &field : table.fields)
        qualifiers << (field.column ? printTemplate(field.column->qualifier) : QString());
    for (Field &field : table.fields) {
        const bool isInKey = table.rowkey.fields().contains(field.name);
        // A table that had no key yet has not said where its fields go, and none must be lost.
        const bool wasHeld = isReadable(before, field.name)
            || (!isInKey && (before.isEmpty() || before.fields().contains(field.name))
                && field.values != Generator::Derived);
        if (wasHeld && !isReadable(table.rowkey, field.name) && !isStored(field.name))
            field.column = cellNamed(table.families.front(),
                                     qualifiers.emplace_back(uniqueName(field.name, qualifiers)));
    }
}

} // namespace rowsmith
