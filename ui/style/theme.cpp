#include "ui/style/theme.h"

#include "core/base/text.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QSettings>
#include <QStyleFactory>
#include <QToolTip>

#include <array>

// The macro must stand outside any namespace. It makes the linker keep a static library's resources.
inline void initRowsmithResources()
{
    Q_INIT_RESOURCE(rowsmith);
}

namespace rowsmith::theme {
namespace {

const QString settingKey = u"theme"_s;

struct State
{
    bool systemIsDark = false;
    bool isDark = false;
};

State &state()
{
    static State current;
    return current;
}

QPalette paletteOf(const Colors &c)
{
    QPalette palette(c.panel, c.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role,
                         QColor(c.muted.red(), c.muted.green(), c.muted.blue(), 160));
    }
    palette.setColor(QPalette::Base, c.panel);
    palette.setColor(QPalette::AlternateBase, c.sunken);
    palette.setColor(QPalette::ToolTipBase, c.panel);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Highlight, c.selection);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QString styleSheetOf(const Colors &c)
{
    QFile file(u":/style/rowsmith.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::array<std::pair<QString, QColor>, 11> names = {{{u"@window"_s, c.window},
                                                               {u"@panel"_s, c.panel},
                                                               {u"@sunken"_s, c.sunken},
                                                               {u"@border"_s, c.border},
                                                               {u"@text"_s, c.text},
                                                               {u"@muted"_s, c.muted},
                                                               {u"@accent"_s, c.accent},
                                                               {u"@selection"_s, c.selection},
                                                               {u"@good"_s, c.good},
                                                               {u"@badFill"_s, c.badFill},
                                                               {u"@bad"_s, c.bad}}};
    for (const auto &[name, color] : names)
        sheet.replace(name, color.name());
    return sheet;
}

void apply(Choice chosen)
{
    state().isDark = chosen == Choice::System ? state().systemIsDark : chosen == Choice::Dark;
    const QPalette palette = paletteOf(colors());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor partColor(size_t number, float saturation, float lightness)
{
    constexpr std::array hues = {34.F, 215.F, 148.F, 275.F, 350.F, 182.F, 62.F};
    return QColor::fromHslF(hues.at(number % hues.size()) / 360, saturation, lightness);
}

} // namespace

void install()
{
    initRowsmithResources();
    const QPalette system = QApplication::palette();
    state().systemIsDark =
        system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
    qApp->setStyleSheet({});
    QApplication::setStyle(QStyleFactory::create(u"Fusion"_s));
    apply(choice());
}

void applyStyleSheet()
{
    if (const QString sheet = styleSheetOf(colors()); sheet != qApp->styleSheet())
        qApp->setStyleSheet(sheet);
}

Choice choice()
{
    return Choice(std::clamp(QSettings().value(settingKey).toInt(), 0, int(Choice::Dark)));
}

void choose(Choice choice)
{
    QSettings().setValue(settingKey, int(choice));
    apply(choice);
    applyStyleSheet();
}

const Colors &colors()
{
    static const Colors light = {.window = 0xEEF0F3,
                                 .panel = 0xFFFFFF,
                                 .sunken = 0xF6F7F9,
                                 .border = 0xD3D8DF,
                                 .text = 0x1C2128,
                                 .muted = 0x636C78,
                                 .accent = 0x2360C8,
                                 .selection = 0xD6E5FB,
                                 .bar = 0x4D86DD,
                                 .good = 0x15733F,
                                 .bad = 0xC2410C,
                                 .badFill = 0xFDEEE6};
    static const Colors dark = {.window = 0x181B20,
                                .panel = 0x23272E,
                                .sunken = 0x1D2026,
                                .border = 0x414853,
                                .text = 0xE6E9EE,
                                .muted = 0x9BA4B0,
                                .accent = 0x74A8F7,
                                .selection = 0x2D4468,
                                .bar = 0x5590E8,
                                .good = 0x5FCB8C,
                                .bad = 0xF58A55,
                                .badFill = 0x41291D};
    return state().isDark ? dark : light;
}

QColor partFill(size_t number)
{
    return state().isDark ? partColor(number, 0.36F, 0.25F) : partColor(number, 0.78F, 0.89F);
}

QColor partEdge(size_t number)
{
    return state().isDark ? partColor(number, 0.36F, 0.40F) : partColor(number, 0.50F, 0.72F);
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont scaled(QFont font, double factor, bool bold)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

} // namespace rowsmith::theme
