#pragma once

#include <cstdint>

// What Rowsmith refuses beyond. docs/spec.md lists these for users.
namespace rowsmith::limits {

constexpr int64_t specBytes = 16 << 20;
constexpr int64_t specNodes = 1'000'000;
constexpr int specDepth = 32;
constexpr int64_t fields = 2'000;
/// The fields that go into one derived field, counted through every level.
constexpr int64_t derivationWork = 1'000;
constexpr int64_t regions = 100'000;
/// Of one export, over all its tables and periods.
constexpr int64_t regionsInAll = 2'000'000;
constexpr int64_t regionServers = 10'000;
constexpr int64_t periods = 4'000;
constexpr int64_t sampleRows = 50'000'000;
/// Of a file's columns, and of a sample's keys.
constexpr int64_t sampleBytes = int64_t(3) << 30;
constexpr int64_t sampleLine = 16 << 20;
constexpr int64_t rowsPerDay = 1'000'000'000'000;
constexpr int64_t days = 36'500;
constexpr int64_t pool = 1'000'000'000'000'000;
/// HBase's own default limit.
constexpr int64_t cellBytes = 10 << 20;

constexpr int64_t scriptTokens = 5'000'000;
constexpr int scriptDepth = 100;
/// What a script's expressions work out, counting 64 bytes of text as one.
constexpr int64_t scriptValues = 3'000'000;
/// Of an imported table's families, and of the keys in one of its maps.
constexpr int64_t importedEntries = 1'000;
/// Past so many, a file is not what it was taken for.
constexpr int64_t importRemarks = 2'000;

/// That one plan prints.
constexpr int64_t requests = 200'000;

} // namespace rowsmith::limits
