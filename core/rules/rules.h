#pragma once

#include "core/rules/review.h"

// A rule is a function from what is known of a table to findings. docs/findings.md says when each speaks.
namespace rowsmith::rules {

/// A table or index that has rows.
struct Subject
{
    const Design &design;
    LayoutId id;
    const Table &table;
    const Layout &layout;
    const Review &review;
    const KeyedSample &sample;
    const Domains &domains;
    /// Beside the parts of the key.
    std::vector<Traits> traits;

    const std::vector<Part> &parts() const { return layout.rowkey.parts; }
    const Distribution &spread() const { return review.analysis.distribution; }
    int64_t regions() const { return std::ssize(spread().rows); }
    int64_t servers() const { return design.cluster.regionServers; }
    /// The first part that is no literal, or the number of parts.
    size_t lead() const { return parts().front().isLiteral() ? 1 : 0; }
    /// "row 12" or "line 12", for a position in the sample.
    QString rowName(size_t position) const;
    QString keyText(size_t position) const { return quoted(displayBytes(sample.keys[position])); }
};

using Findings = std::vector<Finding>;

// inputrules.cpp
void refusals(const Design &design, LayoutId id, const Analysis &analysis, Findings &findings);
void badRows(const KeyedSample &sample, Findings &findings);

// keyrules.cpp
void duplicateKeys(const Subject &subject, Findings &findings);
void unstableKey(const Subject &subject, Findings &findings);
void overflow(const Subject &subject, Findings &findings);
void ambiguousKey(const Subject &subject, Findings &findings);
void negativeBucket(const Subject &subject, Findings &findings);
void longKey(const Subject &subject, Findings &findings);

// spreadrules.cpp
void noPresplit(const Subject &subject, Findings &findings);
void emptyRegions(const Subject &subject, Findings &findings);
void storageSkew(const Subject &subject, Findings &findings);
void writeHotspot(const Subject &subject, Findings &findings);
void deadRegions(const Subject &subject, Findings &findings);

// sizerules.cpp
void wideRow(const Subject &subject, Findings &findings);
void sizing(const Subject &subject, Findings &findings);
void families(const Subject &subject, Findings &findings);

// queryrules.cpp
void sortOrder(const Subject &subject, Findings &findings);
void costlyQuery(const Subject &subject, Findings &findings);
void ambiguousPrefix(const Subject &subject, Findings &findings);

/// The bytes that the fullest row comes to, by its TTL or in five years.
double fullestRowBytes(const Design &design, LayoutId id, const Sizing &sizing, const Domains &domains);

/// Whether the plan deserves a warning: no key serves it, or it reads or asks far too much.
bool isCostly(const Plan &plan, const Query &query, const Template &rowkey, const Domains &domains);

} // namespace rowsmith::rules
