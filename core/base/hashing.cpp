#include "core/base/hashing.h"

#include <murmurhash.h>

#include <array>

namespace rowsmith {

uint64_t hashBytes(std::string_view bytes)
{
    std::array<uint64_t, 2> hash{};
    lmmh_x64_128(bytes.data(), unsigned(bytes.size()), 0, hash.data());
    return hash[0];
}

} // namespace rowsmith
