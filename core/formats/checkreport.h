#pragma once

#include "core/advice/fixes.h"
#include "core/advice/trial.h"

#include <QJsonObject>

// What "rowsmith-cli check" prints of one table. docs/cli.md describes both forms.
namespace rowsmith {

/// \a fixes stand beside the review's findings.
QJsonObject reportAsJson(const Design &design, LayoutId id, const Review &review,
                         const std::vector<std::vector<Fix>> &fixes);
QString reportAsText(const Design &design, LayoutId id, const Review &review,
                     const std::vector<std::vector<Fix>> &fixes);

/// The keys, figures, query costs and warnings of a table that is proposed, a line each.
QStringList describeTrial(const Trial &trial);

/// "1 scan of orders_by_no; reads only the rows that it returns".
QString describePlan(const Design &design, const Plan &plan);

/// As in JSON.
QString severityName(Severity severity);

/// What a table comes to, in words: a figure for each title. \a review has rows.
QStringList sizingTitles();
QStringList describeSizing(const Review &review);

/// "100,000 of 300,000,000 rows simulated", or that all were used.
QString describeSample(const KeyedSample &sample);

/// "29 bytes" or "12–14 bytes".
QString describeLengths(const KeyLengths &lengths);

} // namespace rowsmith
