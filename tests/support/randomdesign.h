#pragma once

#include "core/schema/design.h"

#include <random>

namespace rowsmith::test {

/// Seeded input for property tests, with text chosen to upset YAML, Ruby and HTML.
class Random
{
public:
    explicit Random(uint64_t seed)
        : m_engine(seed)
    { }

    size_t below(size_t bound) { return size_t(m_engine() % bound); }
    bool oneIn(size_t times) { return below(times) == 0; }

    template<typename List>
    auto pick(const List &list)
    {
        return list[below(size_t(list.size()))];
    }

    Bytes bytes(size_t longest);
    QString awkwardText();
    /// It compiles in \a scope.
    Template keyTemplate(const Scope &scope);
    /// A valid design, in which any key of the spec may be set.
    Design design();
    /// Sets one key of one item. Returns false, changing nothing, if the design would not be valid.
    bool mutate(Design &design);

private:
    Step step();

    std::mt19937_64 m_engine;
};

} // namespace rowsmith::test
