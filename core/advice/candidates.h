#pragma once

#include "core/advice/keycraft.h"

namespace rowsmith {

/// One way to key a table: an order of fields, their encoding, and a prefix.
struct Candidate
{
    enum Kind : uint8_t { Natural, Hashed, Bucketed, Reversed };

    Kind kind = Natural;
    QStringList fields = {};
    /// The field that a bucket is made from, and how many there are.
    QString saltField = {};
    int64_t buckets = 0;
    KeyCraft::Style style = KeyCraft::Compact;
    bool operator==(const Candidate &) const = default;

    Template rowkey(const KeyCraft &craft) const;
};

/// Every order that some query favours, with each prefix that could spread it.
std::vector<Candidate> candidatesFor(const KeyCraft &craft, int64_t servers);

} // namespace rowsmith
