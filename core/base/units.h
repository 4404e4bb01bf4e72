#pragma once

#include "core/base/result.h"

namespace rowsmith {

/// "forever", in seconds: the TTL that HBase takes for none.
constexpr int64_t forever = 2147483647;

constexpr int64_t msPerSecond = 1000;
constexpr int64_t msPerDay = 86'400'000;

/// Decimal, with "_" or "," between thousands if wished, or hex after 0x.
Result<int64_t> parseInteger(const QString &text);
Result<double> parseNumber(const QString &text);
QString formatNumber(double number);
Result<bool> parseBool(const QString &text);
/// The place of \a text among \a words, in any letter case.
Result<qsizetype> parseWord(const QString &text, const QStringList &words);

/// 90s, 15m, 12h, 180d, forever or plain seconds, in seconds.
Result<int64_t> parseDuration(const QString &text);
QString formatDuration(int64_t seconds);

/// 64 KiB, 10GB (both powers of 1024, as in HBase) or plain bytes, in bytes.
Result<int64_t> parseSize(const QString &text);
QString formatSize(int64_t bytes);

} // namespace rowsmith
