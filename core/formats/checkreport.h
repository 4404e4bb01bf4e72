#pragma once

#include "core/analysis/findings.h"

#include <QJsonObject>

// What "rowsmith-cli check" prints of one table. docs/cli.md describes both forms.
namespace rowsmith {

QJsonObject reportAsJson(const Analysis &analysis, const std::vector<Finding> &findings);
QString reportAsText(const Analysis &analysis, const std::vector<Finding> &findings);

/// "100,000 of 300,000,000 rows simulated", or that all were used.
QString describeSample(const KeyedSample &sample);

/// "29 bytes" or "12–14 bytes".
QString describeLengths(const KeyLengths &lengths);

} // namespace rowsmith
