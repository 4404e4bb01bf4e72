#pragma once

#include <QString>

// Estimates, written for people to read: no more digits than they deserve.
namespace rowsmith {

/// "0.25", "4.5", "23,148" or "3.3 million".
QString roughly(double number);
/// "148 B" or "3.3 TiB".
QString roughSize(double bytes);
/// "1 day" or "30 days".
QString roughDays(double days);
/// "100%", "12%" or "0.4%".
QString percentage(double share);

} // namespace rowsmith
