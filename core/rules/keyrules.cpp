#include "core/analysis/columns.h"
#include "core/base/figures.h"
#include "core/key/syntax.h"
#include "core/rules/rules.h"

#include <cmath>

// Rules about what the key's parts make of their values.
namespace rowsmith::rules {
namespace {

/// For each kind of cell, the parts that tell its cells apart.
std::vector<std::vector<Part>> addressesOf(const Subject &subject)
{
    std::vector<std::vector<Part>> addresses;
    for (const StoredColumn &column : columnsOf(subject.design, subject.id, subject.sample.source->scope())) {
        if (!column.address.qualifier.isConstant())
            addresses.push_back(addressOf(subject.layout.rowkey, column));
    }
    if (addresses.empty())
        addresses.push_back(subject.parts());
    return addresses;
}

/// In one table, over the workload.
double expectedOverwrites(const Subject &subject, std::vector<Part> address)
{
    const Domains domains =
        subject.domains.over(std::min(subject.domains.days(), daysOfPeriod(subject.table)));
    const std::vector<Part> identity = partsOf(subject.table.identity);
    if (identity.empty())
        return domains.expectedRepeats(address);
    const std::vector<double> collisions = domains.collisionsOf(address);
    if (std::ranges::equal(domains.collisionsOf(identity), collisions, [](double wanted, double given) {
            return !tellsApart(wanted) || tellsApart(given);
        }))
        return 0;
    // The repeats that are a record's own updates lose nothing.
    const double records = domains.distinct(identity);
    if (records < domains.writes() / 2) {
        // Of two records, each field is the same or else collides. Not all can be the same.
        double logSame = 0;
        double logGain = 0;
        for (const QString &name : subject.table.identity) {
            const double values = domains.oddsOf(partsOf({name})).values;
            logSame -= std::log(values);
            logGain += std::log1p((values - 1) * collisions[domains.numberOf(name)]);
        }
        return std::min(records, records * records / 2 * std::exp(logSame) * std::expm1(logGain));
    }
    const double all = domains.expectedRepeats(address);
    address.insert(address.end(), identity.begin(), identity.end());
    return all - domains.expectedRepeats(address);
}

bool holdsRecordsApart(const Subject &subject, size_t at)
{
    const QString &field = subject.parts()[at].field;
    const std::vector<double> collisions = subject.domains.collisionsOf(addressesOf(subject).front());
    if (!subject.table.identity.isEmpty())
        return subject.table.identity.contains(field);
    for (size_t other = 0; other < collisions.size(); ++other) {
        if (tellsApart(collisions[other]) && subject.domains.isUnique(other)
            && other != subject.domains.numberOf(field))
            return false;
    }
    return true;
}

bool servesOrder(const Subject &subject, size_t at)
{
    return std::ranges::any_of(subject.table.queries, [&](const Query &query) {
        const Walk walk = Walk::of(subject.layout.rowkey, query, subject.domains);
        const bool sortsByNext = walk.isBounded || (walk.isOrdered && !query.order.isEmpty());
        return walk.misordered == at || (sortsByNext && walk.prefix.size() == at);
    });
}

QString whenOutgrown(const Subject &subject, const Part &part, double days)
{
    if (!subject.domains.grows(part) || subject.sample.source->file()
        || subject.domains.over(1e-6).traitsOf(part).outgrownStep)
        return fill(Tr::tr("Some values of %1 do not fit."), quoted(part.field));
    double fits = 0;
    while (days - fits > 0.01) {
        const double middle = (fits + days) / 2;
        (subject.domains.over(middle).traitsOf(part).outgrownStep ? days : fits) = middle;
    }
    const RowSource &source = *subject.sample.source;
    const QString date =
        source.scope().zone.format(source.timeline().start() + int64_t(days * msPerDay)).left(10);
    return fill(Tr::tr("At %1 rows a day, %2 stops fitting on %3."),
                roughly(double(subject.table.workload.rowsPerDay)), quoted(part.field), date);
}

/// Whether a reader who comes from the right can tell where a part starts.
bool startsClearly(const Subject &subject, size_t part)
{
    const Traits &own = subject.traits[part];
    if (own.isFixed() || part == 0)
        return true;
    const Part &before = subject.parts()[part - 1];
    const ByteSet last =
        before.isLiteral() ? byteSetOf({&before.literal.back(), 1}) : subject.traits[part - 1].alphabet;
    return subject.traits[part - 1].shortest > 0 && (last & own.alphabet).none();
}

/// Two ways to cut the same bytes, from a row of the sample.
QString twoReadings(const Subject &subject, size_t first, size_t last)
{
    const KeyedSample &sample = subject.sample;
    const int64_t row = sample.selection.rows[sample.records.sorted[sample.recordCount() / 2]];
    const std::vector<PartTrace> traces =
        sample.program.trace(sample.source->rowAt(row, sample.program.fields()));
    Bytes left = traces[first].bytes;
    Bytes right = traces[last].bytes;
    const auto pair = [](const Bytes &a, const Bytes &b) {
        return fill(Tr::tr("%1 then %2"), quoted(displayBytes(a)), quoted(displayBytes(b)));
    };
    if (last == first + 1 && left.size() > subject.traits[first].shortest && left.size() > 1
        && right.size() < subject.traits[last].longest
        && (subject.traits[last].firstBytes & subject.traits[last].alphabet)[uint8_t(left.back())])
        return fill(Tr::tr("%1 makes the same key as %2."), pair(left, right),
                    pair(left.substr(0, left.size() - 1), left.back() + right));
    if (const Bytes &separator = subject.parts()[first + 1].literal; !separator.empty())
        return fill(Tr::tr("The separator %1 can also occur inside a value."),
                    quoted(displayBytes(separator)));
    return Tr::tr("Nothing marks where the first one ends.");
}

/// A part in local time gives one hour of each autumn the keys of the hour before.
void repeatedHour(const Subject &subject, Findings &findings)
{
    const Domains &domains = subject.domains;
    const std::vector<Part> address = addressesOf(subject).front();
    const auto isLocal = [&](const Part &part) {
        return domains.traitsOf(part).isLocalTime && domains.grows(part);
    };
    const auto local = std::ranges::find_if(subject.parts(), isLocal);
    std::vector<Part> others = address;
    std::erase_if(others, isLocal);
    const double hours = domains.days() * 24;
    if (local == subject.parts().end() || domains.expectedRepeats(others) < 1
        || domains.collisionsOf(address)[domains.numberOf(local->field)] * hours > 1.1
        || domains.collisionsOf(others)[domains.numberOf(local->field)] * hours < 1.1)
        return;
    const double lost =
        domains.writes() / hours * std::min(domains.writes() / domains.oddsOf(address).values, 1.0);
    const RowSource &source = domains.source();
    for (int64_t day = 0; day < 366 && lost >= 1; ++day) {
        const int64_t at = source.timeline().start() + (day * msPerDay);
        if (source.scope().zone.setBackNear(at) == 0)
            continue;
        findings.push_back(
            {.rule = Rule::DuplicateKeys,
             .severity = double(day) < domains.days() ? Severity::Warning : Severity::Advice,
             .title = Tr::tr("An hour of each autumn overwrites another"),
             .message =
                 fill(Tr::tr("%1 is in local time, and the clocks go back within a day of %2. About %3 "
                             "records of the repeated hour get the keys of "
                             "the hour before. Use the time itself, or set the design's time zone to UTC."),
                      printPart(*local), source.scope().zone.format(at).left(10), roughly(std::round(lost))),
             .part = size_t(local - subject.parts().begin())});
        return;
    }
}

void changingIndex(const Subject &subject, Findings &findings)
{
    const QStringList &identity = subject.table.identity;
    QStringList changing = subject.layout.rowkey.fields();
    const QStringList steady = subject.domains.determinedBy(identity, false);
    changing.removeIf([&](const QString &field) { return steady.contains(field); });
    if (identity.isEmpty() || changing.isEmpty() || subject.domains.records() >= subject.domains.writes())
        return;
    findings.push_back({Rule::UnstableKey, Severity::Advice, Tr::tr("An update moves its index row"),
                        fill(Tr::tr("A record's %1 can change. Whoever writes it must then delete the old "
                                    "index row, or reads find the record under its old value too. "
                                    "Sizes and query costs assume that they do."),
                             changing.join(u", "))});
}

} // namespace

void duplicateKeys(const Subject &subject, Findings &findings)
{
    const Records &records = subject.sample.records;
    const QString remedy =
        Tr::tr("HBase keeps the later one and reports nothing. Add to the key whatever tells them apart. If "
               "they are updates of one record, set the table's identity.");
    if (records.overwriting > 0) {
        const auto [first, second] = records.collision;
        findings.push_back(
            {Rule::DuplicateKeys, Severity::Error, Tr::tr("Records overwrite each other"),
             fill(Tr::tr("Both %1 and %2 write the key %3. Records lost in the sample: %4. %5"),
                  subject.rowName(first), subject.rowName(second), subject.keyText(first),
                  grouped(records.overwriting), remedy)});
        return;
    }
    double expected = 0;
    // A file shows how its values really go together, which the odds do not know.
    for (const std::vector<Part> &address :
         subject.sample.source->file() ? std::vector<std::vector<Part>>() : addressesOf(subject))
        expected = std::max(expected, expectedOverwrites(subject, address));
    if (expected >= 1) {
        findings.push_back({Rule::DuplicateKeys, Severity::Warning,
                            Tr::tr("Records will overwrite each other"),
                            fill(Tr::tr("The sample has no such pair, but at %1 rows a day, arriving at "
                                        "random, about %2 records will get the key of an earlier one. %3"),
                                 roughly(double(subject.table.workload.rowsPerDay)),
                                 roughly(std::round(expected)), remedy)});
    } else {
        repeatedHour(subject, findings);
    }
}

void unstableKey(const Subject &subject, Findings &findings)
{
    if (!subject.sample.movedRecord) {
        if (subject.id.index)
            changingIndex(subject, findings);
        return;
    }
    const auto [first, second] = *subject.sample.movedRecord;
    const QStringList steady = subject.domains.determinedBy(subject.table.identity, false);
    const auto culprit = std::ranges::find_if(subject.parts(), [&](const Part &part) {
        return part.source == Source::Random
            || (!subject.id.index && part.source == Source::Field && !steady.contains(part.field));
    });
    findings.push_back(
        {.rule = Rule::UnstableKey,
         .severity = Severity::Error,
         .title = Tr::tr("An update makes a new row"),
         .message =
             fill(Tr::tr("By %1, %2 and %3 are one record, yet they get the keys %4 and %5, because %6 "
                         "changes between writes. "
                         "The old row stays, and reads find both. Build the key from the identity alone."),
                  subject.table.identity.join(u", "), subject.rowName(first), subject.rowName(second),
                  subject.keyText(first), subject.keyText(second), printPart(*culprit)),
         .part = size_t(culprit - subject.parts().begin())});
}

void overflow(const Subject &subject, Findings &findings)
{
    const Domains later = subject.domains.over(std::max(fiveYears, subject.domains.days()));
    for (size_t at = 0; at < subject.parts().size(); ++at) {
        const Part &part = subject.parts()[at];
        const bool isNow = subject.traits[at].outgrownStep.has_value();
        const Domains &domains = isNow ? subject.domains : later;
        const Traits traits = domains.traitsOf(part);
        if (!traits.outgrownStep || part.source != Source::Field || traits.isBucket)
            continue;
        const bool isLost =
            !tellsApart(domains.collisionsOf(addressesOf(subject).front())[domains.numberOf(part.field)])
            && !tellsApart(traits.collision)
            && traitsOfPart(part, domains.source().scope(), domains.traitsOf(domains.numberOf(part.field)),
                            traits.outgrownStep)
                    .collision
                < traits.collision;
        const bool collides = isLost && holdsRecordsApart(subject, at);
        const bool missorts = servesOrder(subject, at);
        // The low byte of a number is a fair salt. Only a width that was meant to hold the value is outgrown.
        if (!collides && !missorts && (traits.isFixed() || !isNow))
            continue;
        QString effect =
            Tr::tr("Longer values sort among the shorter ones, so a scan over a range would miss rows.");
        if (collides)
            effect =
                Tr::tr("The value is cut short, so different records get one key and overwrite each other.");
        else if (traits.isFixed())
            effect = Tr::tr("The bytes start again from zero, so a scan over a range would miss rows.");
        findings.push_back(
            {.rule = Rule::Overflow,
             .severity = isNow && (collides || missorts) ? Severity::Error : Severity::Advice,
             .title = fill(Tr::tr("%1 outgrows %2"), quoted(part.field),
                           quoted(printStep(part.steps[*traits.outgrownStep]))),
             .message = fill(Tr::tr("%1 %2 Make it wider now: a key cannot change once data is in."),
                             whenOutgrown(subject, part, domains.days()), effect),
             .part = at});
        return;
    }
}

void ambiguousKey(const Subject &subject, Findings &findings)
{
    const size_t count = subject.parts().size();
    size_t first = 0;
    while (first < count && endsClearly(subject.traits, first))
        ++first;
    size_t last = count - 1;
    while (last > first && startsClearly(subject, last))
        --last;
    if (first >= last)
        return;
    findings.push_back({.rule = Rule::AmbiguousKey,
                        .severity = Severity::Warning,
                        .title = Tr::tr("Different values can make the same key"),
                        .message = fill(Tr::tr("%1 and %2 both vary in length. %3 Give the first a fixed "
                                               "width, or end it with a separator that it never holds."),
                                        printPart(subject.parts()[first]), printPart(subject.parts()[last]),
                                        twoReadings(subject, first, last)),
                        .part = first});
}

void negativeBucket(const Subject &subject, Findings &findings)
{
    for (size_t at = 0; at < subject.parts().size(); ++at) {
        const Traits &traits = subject.traits[at];
        if (!traits.isBucket || traits.low >= 0 || traits.high < 0)
            continue;
        findings.push_back(
            {.rule = Rule::NegativeBucket,
             .severity = Severity::Warning,
             .title = Tr::tr("A bucket number can be negative"),
             .message =
                 fill(Tr::tr("%1 gives %2 to %3, because Java's % keeps the sign. The negative buckets sort "
                             "apart from the rest, where split "
                             "points and readers do not expect them. Use mod, which is Math.floorMod."),
                      printPart(subject.parts()[at]), traits.low, traits.high),
             .part = at});
        return;
    }
}

void longKey(const Subject &subject, Findings &findings)
{
    constexpr size_t longestSound = 100;
    const size_t longest = subject.sample.lengths.most;
    if (longest <= longestSound)
        return;
    const auto widest =
        size_t(std::ranges::max_element(subject.traits, {}, &Traits::longest) - subject.traits.begin());
    findings.push_back(
        {.rule = Rule::LongKey,
         .severity = Severity::Warning,
         .title = fill(Tr::tr("Keys reach %1 bytes"), grouped(int64_t(longest))),
         .message =
             fill(Tr::tr("HBase stores the key again in every cell and in its block indexes, so keys make up "
                         "%1 of this table. "
                         "The longest part is %2. A hash of it is as unique, in 16 bytes."),
                  percentage(subject.review.sizing.keyShare()), printPart(subject.parts()[widest]).left(80)),
         .part = widest});
}

} // namespace rowsmith::rules
