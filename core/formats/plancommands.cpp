#include "core/formats/plancommands.h"

#include "core/analysis/deployment.h"
#include "core/base/figures.h"
#include "core/base/language.h"
#include "core/ruby/quoting.h"
#include <cmath>

namespace rowsmith {
namespace {

/// The last key of at most \a longest bytes that sorts before \a key, or one that no such key tells from it.
Bytes justBefore(Bytes key, const Traits &keys)
{
    if (key.size() < keys.shortest || key.empty())
        return key;
    if (key.back() == '\0')
        return key.substr(0, key.size() - 1);
    key.back() = char(uint8_t(key.back()) - 1);
    key.resize(std::max(key.size(), keys.longest), '\xFF');
    return key;
}

QString scanOptions(const KeyRange &range, bool isBackwards, std::optional<int64_t> limit, const Traits &keys)
{
    // Backwards too, the shell includes STARTROW and leaves out STOPROW.
    const Bytes start = isBackwards ? justBefore(range.stop, keys) : range.start;
    const Bytes stop = isBackwards ? justBefore(range.start, keys) : range.stop;
    QStringList options;
    if (!start.empty())
        options << u"STARTROW => "_s + ruby::rowKey(start);
    if (!stop.empty())
        options << u"STOPROW => "_s + ruby::rowKey(stop);
    if (isBackwards)
        options << u"REVERSED => true"_s;
    if (limit)
        options << fill(u"LIMIT => %1"_s, std::min<int64_t>(*limit, INT32_MAX));
    return u'{' + options.join(u", ") + u'}';
}

QString followDefinition(const QString &family)
{
    return fill(uR"(def get_by_index(index, table, range)
  keys = get_table(index)
  rows = keys.table.getScanner(keys._hash_to_scan(range))
  rows.each_with_index do |row, count|
    break if count == range[LIMIT]
    get(table, String.from_java_bytes(row.getValue(%1.to_java_bytes, 'k'.to_java_bytes)))
  end
  rows.close
end
)"_s,
                ruby::string(family));
}

QString commandsOf(const Design &design, const Query &query, const Answer &answer, const Domains &domains)
{
    const Plan &plan = answer.plan;
    const Layout &layout = design.layout(plan.layout);
    Traits keys = Traits::ofStrings(0, 0, {});
    for (const Traits &part : traitsOf(layout.rowkey, domains))
        keys.becomeStrings(keys.shortest + part.shortest, keys.longest + part.longest, {});
    // A limit on each scan is safe only where the key alone decides which rows come first.
    const bool tiesMatter = !query.order.isEmpty() && !plan.walk.isWhole
        && !tellsApart(domains.traitsOf(layout.rowkey.parts[plan.walk.prefix.size()]).collision);
    const std::optional<int64_t> limit =
        answer.isExact() && plan.walk.isOrdered && !tiesMatter ? query.limit : std::nullopt;

    QString commands =
        plan.followUps > 0 ? followDefinition(design.familiesOf(plan.layout).front().name) : QString();
    for (const Requests &requests : answer.requests) {
        const QString suffix = requests.suffix();
        const QString name = ruby::string(layout.name + suffix);
        for (const KeyRange &range : requests.ranges) {
            const QString options = scanOptions(range, plan.walk.runsBackwards, limit, keys);
            if (plan.followUps > 0)
                commands += fill(u"get_by_index %1, %2, %3\n"_s, name,
                                 ruby::string(domains.table().name + suffix), options);
            else if (plan.walk.isWhole)
                commands += fill(u"get %1, %2\n"_s, name, ruby::rowKey(range.start));
            else
                commands += fill(u"scan %1, %2\n"_s, name, options);
        }
    }
    return commands;
}

QStringList summaryOf(const Design &design, const Query &query, const Answer &answer)
{
    const Plan &plan = answer.plan;
    QStringList suffixes;
    std::ranges::transform(answer.requests, std::back_inserter(suffixes), &Requests::suffix);
    const QString &name = design.layout(plan.layout).name;
    QStringList lines = {
        fill(plan.layout.index ? Tr::tr("By the index %1: %2.") : Tr::tr("By the table %1: %2."), name,
             plan.describeRequests()),
        fill(Tr::tr("It touches %1 of %2 regions, and %3. Rows returned: about %4."),
             grouped(std::ranges::count(answer.regions, true)), grouped(std::ssize(answer.regions)),
             plan.describeReading(), roughly(std::round(plan.rowsReturned)))};
    if (suffixes.size() > 3)
        lines << fill(Tr::tr("It visits %1 to %2."), name + suffixes.front(), name + suffixes.back());
    else if (!suffixes.front().isEmpty())
        lines << fill(Tr::tr("It visits %1."), name + suffixes.join(u", "_s + name));
    if (!answer.isExact())
        lines << Tr::tr("Other rows can come back too, so the reader must filter them.");
    if (!plan.walk.isOrdered)
        lines << fill(Tr::tr("The reader must sort them by %1."), query.order);
    else if ((!query.order.isEmpty() || query.limit) && plan.walk.requests() * suffixes.size() > 1)
        lines << Tr::tr("The reader must merge the results, and only then apply any limit.");
    return lines;
}

} // namespace

Result<Answer> answerQuery(const Design &design, size_t table, const Query &query,
                           const Question::Values &values, Analyzer &analyzer, const Job &job)
{
    const Table &own = design.tables[table];
    if (own.rowkey.isEmpty())
        return fail(Tr::tr("%1 has no row key yet, so there is nothing to plan."), quoted(own.name));
    RS_TRY(std::shared_ptr<const RowSource> source, analyzer.rowsOf(design, own, job));
    RS_TRY(const std::vector<Period> periods, periodsOf(own, *source));
    const Domains domains(own, std::move(source), double(own.workload.days));
    Answer answer{Plan::best(design, table, query, domains, std::ssize(periods)), values};
    answer.values.merge(Question::exampleOf(query, domains));
    RS_TRY(const Question question, Question::read(query, answer.values, domains));
    RS_TRY(answer.requests, Requests::of(design, query, answer.plan, question, domains, periods));
    if (question.from.size() > 0 && question.to.size() > 0 && isNumeric(question.from.type)) {
        // The figures are for this range, and not for the query's usual one.
        const Int128 span = (Int128(question.to.numbers[0]) - question.from.numbers[0])
            / (question.from.type == ValueType::Time ? msPerSecond : 1);
        Query asked = query;
        asked.span = toText(int64_t(
            std::clamp<Int128>(span, 1, question.from.type == ValueType::Time ? forever : largestInt)));
        answer.plan = Plan::by(design, answer.plan.layout, asked, domains, std::ssize(periods));
    }
    answer.plan.periods = std::ssize(answer.requests);

    // Sampled splits exist only for the workload's periods.
    std::optional<Period> period = answer.requests.front().period;
    if (period && std::ranges::count(periods, *period) == 0)
        period = periods.front();
    RS_TRY(const SplitPoints points, analyzer.splitPointsFor(design, answer.plan.layout, period, job));
    answer.regions = answer.requests.front().regionsTouched(points);
    answer.summary = summaryOf(design, query, answer);
    // A script is all ASCII, in which only English can be read.
    const InEnglish english;
    QStringList heading = {query.name};
    for (const auto &[name, value] : answer.values)
        heading << fill(u"  %1=%2"_s, name, value);
    answer.commands = ruby::comment((heading + summaryOf(design, query, answer)).join(u'\n'))
        + commandsOf(design, query, answer, domains);
    return answer;
}

} // namespace rowsmith
