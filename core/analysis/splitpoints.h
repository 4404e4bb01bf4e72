#pragma once

#include "core/analysis/keyedsample.h"

namespace rowsmith {

/// Sorted, distinct and not empty. Each starts a region.
using SplitPoints = std::vector<Bytes>;

/// For the methods that do not look at the key. They are HBase's own, byte for byte.
Result<SplitPoints> fixedSplitPoints(const Splits &splits);

/// Quantiles of the sample's records, each cut to the shortest prefix that divides them the same way.
SplitPoints quantileSplitPoints(const KeyedSample &sample, int64_t regions);

/// The values that a key's first part can take, behind any literal prefix.
class KeyBuckets
{
public:
    /// Gives a sample of the keys of a template, for a part whose steps cannot tell what it reaches.
    using Sampler = std::function<Result<std::shared_ptr<const KeyedSample>>(const Template &)>;

    static Result<KeyBuckets> of(const Template &rowkey, const Scope &scope, const FieldReach &reachOfField,
                                 const Sampler &sample);

    /// Without a number of \a regions, one for each bucket.
    Result<SplitPoints> splitPoints(std::optional<int64_t> regions) const;

private:
    Bytes m_prefix;
    /// Either a shape that can be counted, or the values themselves, sorted.
    std::optional<Shape> m_shape;
    std::vector<Bytes> m_values;
    /// The values come from a sample that did not see them all.
    bool m_isPartial = false;
};

/// The number of the region that holds \a key, from 0.
size_t regionOf(const SplitPoints &points, BytesView key);

} // namespace rowsmith
