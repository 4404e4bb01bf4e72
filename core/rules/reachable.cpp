#include "core/rules/reachable.h"

namespace rowsmith {

KeyStarts::KeyStarts(const Template &rowkey, const Domains &domains)
{
    constexpr size_t mostPositions = 64;
    const Domains later = domains.over(std::max(fiveYears, domains.days()));
    for (const Part &part : rowkey.parts) {
        const Traits traits = later.traitsOf(part);
        for (size_t at = 0; at < std::min(traits.shortest, mostPositions); ++at)
            m_positions.push_back(part.isLiteral() ? byteSetOf({&part.literal[at], 1}) : traits.alphabet);
        if (!traits.isFixed() || m_positions.size() >= mostPositions)
            break;
    }
    const size_t first = rowkey.parts.front().isLiteral() ? 1 : 0;
    m_literal = rowkey.parts.front().literal;
    if (first == rowkey.parts.size())
        return;

    const Part &lead = rowkey.parts[first];
    const Scope &scope = domains.source().scope();
    const Traits traits = later.traitsOf(lead);
    const size_t field = domains.numberOf(lead.field);
    if (lead.source == Source::Field && traits.sorts() && isNumeric(scope.fields[field].type)
        && !domains.source().fileColumn(field)) {
        Column ends{scope.fields[field].type};
        ends.numbers = {later.traitsOf(field).low, later.traitsOf(field).high};
        if (const Column made = runPart(lead, scope.zone, ends); made.missing.empty())
            m_ends = std::pair(m_literal + Bytes(std::min(made.strings[0], made.strings[1])),
                               m_literal + Bytes(std::max(made.strings[0], made.strings[1])));
    }
    if (later.grows(lead) && !traits.isHashed && !traits.isBucket)
        return;
    const Reach reach = KeyProgram::compile({{lead}}, scope).value().reach(0, [&](size_t number) {
        return domains.source().reach(number);
    });
    if (const auto *shape = std::get_if<Shape>(&reach)) {
        for (size_t at = 0; at < shape->head.size() && m_literal.size() + at < m_positions.size(); ++at)
            m_positions[m_literal.size() + at] &= shape->head[at];
    } else if (const auto *listed = std::get_if<Column>(&reach)) {
        const Bytes follows = first + 1 < rowkey.parts.size() ? rowkey.parts[first + 1].literal : Bytes();
        for (size_t i = 0; i < listed->size(); ++i)
            m_listed.push_back(Bytes(m_literal).append(listed->strings[i]).append(follows));
        std::ranges::sort(m_listed);
    }
}

/// Finds the least start that fits the positions and is not below \a start.
bool KeyStarts::fitsPositions(BytesView start, const Bytes *end) const
{
    size_t fitting = 0;
    while (fitting < std::min(start.size(), m_positions.size())
           && m_positions[fitting][uint8_t(start[fitting])])
        ++fitting;
    if (fitting == m_positions.size())
        return true;
    for (size_t at = fitting + 1; at-- > 0;) {
        size_t byte = at < start.size() ? size_t(uint8_t(start[at])) + 1 : 0;
        while (byte < 256 && !m_positions[at][byte])
            ++byte;
        if (byte == 256)
            continue;
        // Only the bytes up to the first that differs from the end decide.
        Bytes least = Bytes(start.substr(0, at)) + char(byte);
        while (end && least.size() < m_positions.size() && end->starts_with(least))
            least += membersOf(m_positions[least.size()]).substr(0, 1).append(1, '\0').front();
        return !end || least < *end;
    }
    return false;
}

bool KeyStarts::reach(const SplitPoints &points, size_t region) const
{
    const BytesView start = region == 0 ? BytesView() : points[region - 1];
    const Bytes *end = region < points.size() ? &points[region] : nullptr;
    if (m_ends
        && ((end && *end <= m_ends->first) || (start > m_ends->second && !start.starts_with(m_ends->second))))
        return false;
    if (!m_listed.empty()) {
        const auto next = std::ranges::lower_bound(m_listed, start, std::less<>());
        bool isReached = next != m_listed.end() && (!end || *next < *end);
        for (size_t length = 0; length < start.size() && !isReached; ++length)
            isReached = std::ranges::binary_search(m_listed, start.substr(0, length), std::less<>());
        if (!isReached)
            return false;
    }
    return fitsPositions(start, end);
}

ByteSet KeyStarts::firstBytes() const
{
    const size_t at = m_literal.size();
    ByteSet bytes = at < m_positions.size() ? m_positions[at] : ByteSet().set();
    if (m_ends && at < std::min(m_ends->first.size(), m_ends->second.size()))
        bytes &= (ByteSet().set() << uint8_t(m_ends->first[at]))
            & (ByteSet().set() >> (255U - uint8_t(m_ends->second[at])));
    ByteSet listed;
    for (const Bytes &start : m_listed)
        listed |= byteSetOf(BytesView(start).substr(at, 1));
    return m_listed.empty() ? bytes : bytes & listed;
}

QString describeBytes(const ByteSet &bytes)
{
    constexpr qsizetype mostRuns = 6;
    const auto shown = [](size_t byte) { return displayBytes(Bytes(1, char(byte))); };
    QStringList runs;
    for (size_t first = 0; first < bytes.size(); ++first) {
        if (!bytes[first] || (first > 0 && bytes[first - 1]))
            continue;
        size_t last = first;
        while (last + 1 < bytes.size() && bytes[last + 1])
            ++last;
        runs << (last == first ? shown(first) : shown(first) + u'–' + shown(last));
    }
    return runs.mid(0, mostRuns).join(u", ") + (runs.size() > mostRuns ? u"…"_s : QString());
}

} // namespace rowsmith
