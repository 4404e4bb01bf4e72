#include "core/base/widesort.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>

namespace rowsmith {

void sortWide(std::span<Wide> values)
{
    constexpr size_t tooFewForVectors = 4;
    if (values.size() <= tooFewForVectors) {
        std::sort(values.begin(), values.end());
        return;
    }
    thread_local const hwy::Sorter sorter;
    sorter(values.data(), values.size(), hwy::SortAscending());
}

} // namespace rowsmith
