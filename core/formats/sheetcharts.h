#pragma once

#include "core/analysis/analyzer.h"

// The charts of the review sheet, as inline SVG. The analysis has a sample.
namespace rowsmith {

QString barsAsSvg(const Analysis &analysis);
QString heatAsSvg(const Analysis &analysis, const Table &table);

} // namespace rowsmith
