#pragma once

#include "core/analysis/keystore.h"

namespace rowsmith {

struct SortedKeys
{
    /// The positions of the keys that are not empty, in HBase's order. Equal keys keep their own.
    Buffer<uint32_t> order;
    /// Beside \c order: 1 where a key equals the one before it.
    Buffer<uint8_t> repeats;
};

Result<SortedKeys> sortKeys(const KeyStore &keys, const Job &job);

/// How many bytes \a a and \a b share at their start.
size_t sharedPrefix(BytesView a, BytesView b);

} // namespace rowsmith
