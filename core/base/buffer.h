#pragma once

#include <cstdlib>
#include <memory>
#include <vector>

namespace rowsmith {

/// Leaves new elements as it finds them. Clearing them first would cost a pass over millions, on one thread.
template<typename T>
struct UnclearedAllocator : std::allocator<T>
{
    template<typename U>
    struct rebind // NOLINT(readability-identifier-naming): the standard's name
    {
        using other = UnclearedAllocator<U>;
    };

    template<typename U, typename... Args>
    void construct(U *place, Args &&...args)
    {
        if constexpr (sizeof...(Args) == 0)
            ::new (static_cast<void *>(place)) U;
        else
            std::construct_at(place, std::forward<Args>(args)...);
    }
};

/// A vector whose resize() does not initialise: for elements that are written before they are read.
template<typename T>
using Buffer = std::vector<T, UnclearedAllocator<T>>;

} // namespace rowsmith
