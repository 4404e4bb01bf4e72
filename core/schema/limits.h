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
constexpr int64_t regionServers = 10'000;
constexpr int64_t periods = 4'000;
constexpr int64_t sampleRows = 50'000'000;
/// Of a file's columns, and of a sample's keys.
constexpr int64_t sampleBytes = int64_t(3) << 30;
constexpr int64_t rowsPerDay = 1'000'000'000'000;
constexpr int64_t days = 36'500;
constexpr int64_t pool = 1'000'000'000'000'000;
/// HBase's own default limit.
constexpr int64_t cellBytes = 10 << 20;

} // namespace rowsmith::limits
