#pragma once

#include "core/base/result.h"

#include <list>

namespace rowsmith {

/// Remembers the results for the last few keys, which need only compare equal. Failures are not kept.
template<typename Key, typename T>
class Cache
{
public:
    explicit Cache(size_t capacity)
        : m_capacity(capacity)
    { }

    template<typename Make>
    Result<T> get(const Key &key, Make make)
    {
        const auto known = std::ranges::find(m_items, key, &Item::first);
        if (known != m_items.end()) {
            m_items.splice(m_items.begin(), m_items, known);
            return m_items.front().second;
        }
        // Room is made first, so that the old and the new are not in memory together.
        if (m_items.size() >= m_capacity)
            m_items.pop_back();
        Result<T> made = make();
        if (made)
            m_items.emplace_front(key, *made);
        return made;
    }

private:
    using Item = std::pair<Key, T>;

    size_t m_capacity;
    std::list<Item> m_items;
};

} // namespace rowsmith
