#include "core/formats/sheetcharts.h"

#include "core/analysis/heat.h"
#include "core/analysis/heatscale.h"

#include <cmath>

namespace rowsmith {
namespace {

// The plot, within a picture of 400 by 150.
constexpr double plotLeft = 46;
constexpr double plotTop = 8;
constexpr double plotWidth = 320;
constexpr double plotHeight = 122;
constexpr double plotBottom = plotTop + plotHeight;

QString length(double value)
{
    return QString::number(value, 'g', 4);
}

QString box(double x, double y, double width, double height, const QString &color)
{
    return fill(uR"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)"_s, length(x), length(y),
                length(width), length(height), color);
}

QString caption(double x, double y, const char *anchor, const QString &text)
{
    return fill(uR"(<text x="%1" y="%2" text-anchor="%3">%4</text>)"_s, length(x), length(y),
                std::string_view(anchor), text.toHtmlEscaped());
}

/// With the ends of both axes.
QString picture(const QString &title, const QString &shapes, const QStringList &up, const QStringList &across)
{
    return fill(
        uR"(<svg viewBox="0 0 400 150" role="img" aria-label="%1" shape-rendering="crispEdges">%2</svg>)"_s,
        title,
        shapes + caption(plotLeft - 4, plotBottom, "end", up.front())
            + caption(plotLeft - 4, plotTop + 7, "end", up.back())
            + caption(plotLeft, plotBottom + 15, "start", across.front())
            + caption(plotLeft + plotWidth, plotBottom + 15, "end", across.back()));
}

QString heatName(double level)
{
    return QString::asprintf("#%06x", heatColor(level));
}

} // namespace

QString barsAsSvg(const Analysis &analysis)
{
    constexpr size_t mostBars = 100;
    const std::vector<int64_t> &rows = analysis.distribution.rows;
    const std::vector<BarGroup> bars = groupBars(rows, {0, rows.size()}, mostBars);
    const int64_t tallest = std::max<int64_t>(std::ranges::max(rows), 1);
    const double fair = double(analysis.distribution.total()) / double(rows.size());
    const double step = plotWidth / double(bars.size());
    QString shapes;
    for (size_t bar = 0; bar < bars.size(); ++bar) {
        const int64_t count = rows[bars[bar].tallest];
        const double x = plotLeft + (step * (double(bar) + 0.1));
        const double height = plotHeight * double(count) / double(tallest);
        const bool isOver = isOverloaded(count, fair, rows.size(), analysis.sample->selection.isWhole);
        shapes += box(x, plotBottom - height, step * 0.8, height, isOver ? u"#c2410c"_s : u"#4d86dd"_s);
        if (bars[bar].empty > 0)
            shapes += box(x, plotBottom + 1, step * 0.8, 2.5, u"#1c2128"_s);
    }
    shapes +=
        fill(uR"(<path d="M%1 %2h%3" stroke="#1c2128" stroke-dasharray="3 2" stroke-width=".7"/>)"_s,
             length(plotLeft), length(plotBottom - (plotHeight * fair / double(tallest))), length(plotWidth));
    return picture(u"Rows per region"_s, shapes, {u"0"_s, grouped(tallest)},
                   {u"Region 1"_s, grouped(std::ssize(rows))});
}

QString heatAsSvg(const Analysis &analysis, const Table &table)
{
    // Few enough that neighbours of one shade can share a stroke, which keeps the page small.
    constexpr int shades = 16;
    constexpr size_t mostBands = 40;
    const Distribution &spread = analysis.distribution;
    if (spread.moments.empty())
        return {};
    const size_t bands = spread.moments.front().bands.size();
    const size_t shown = std::min(bands, mostBands);
    std::map<int, QString> strokes;
    for (size_t stripe = 0; stripe < shown; ++stripe) {
        std::vector<int> levels(spread.moments.size());
        for (size_t band = stripe * bands / shown; band < (stripe + 1) * bands / shown; ++band) {
            for (size_t moment = 0; moment < levels.size(); ++moment)
                levels[moment] = std::max(
                    levels[moment], int(std::lround(heatLevel(fairSharesOf(spread, moment, band)) * shades)));
        }
        for (auto run = levels.begin(); run != levels.end();) {
            const auto end = std::find_if(run, levels.end(), [&](int level) { return level != *run; });
            strokes[*run] += fill(u"M%1 %2h%3"_s, run - levels.begin(), shown - stripe, end - run);
            run = end;
        }
    }
    QString shapes;
    for (const auto &[level, path] : strokes)
        shapes += fill(uR"(<path d="%1" stroke="%2" stroke-width="1.03"/>)"_s, path,
                       heatName(double(level) / shades));
    shapes = fill(
        uR"(<svg x="%1" y="%2" width="%3" height="%4" viewBox="0 .5 %5 %6" preserveAspectRatio="none">%7</svg>)"_s,
        length(plotLeft), length(plotTop), length(plotWidth), length(plotHeight), spread.moments.size(),
        shown, shapes);
    const double scale = plotLeft + plotWidth + 4;
    for (int shade = 0; shade <= shades; ++shade)
        shapes += box(scale, plotBottom - (plotHeight * (shade + 1) / (shades + 1)), 6,
                      (plotHeight / (shades + 1)) + 0.1, heatName(double(shade) / shades));
    shapes += caption(scale + 8, plotTop + 7, "start", u"16×"_s)
        + caption(scale + 8, plotBottom + 3 - (plotHeight * heatLevel(1)), "start", u"1×"_s);
    return picture(u"Writes over time"_s, shapes, {u"1"_s, grouped(std::ssize(spread.rows))},
                   {labelOf(spread.moments.front(), *analysis.sample, table),
                    labelOf(spread.moments.back(), *analysis.sample, table)});
}

} // namespace rowsmith
