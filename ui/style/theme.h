#pragma once

#include <QColor>
#include <QFont>

// Qt 6.4 has no colour scheme of its own, so Rowsmith brings Fusion and two palettes.
namespace rowsmith::theme {

enum class Choice : uint8_t { System, Light, Dark };

struct Colors
{
    QColor window;
    QColor panel;
    QColor sunken;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor selection;
    QColor bar;
    QColor good;
    QColor bad;
    QColor badFill;
};

/// Styles the application as the user last chose. Call it once, before any window is made.
void install();
/// Call it when the first window is built. Under a style sheet, each widget is styled again every time that a
/// panel around it gets a parent, which would be most of the time to start.
void applyStyleSheet();
Choice choice();
void choose(Choice choice);

const Colors &colors();

/// The colours of a key's part number \a number, not counting literals.
QColor partFill(size_t number);
QColor partEdge(size_t number);

QFont fixedFont();
QFont scaled(QFont font, double factor, bool bold = false);

} // namespace rowsmith::theme
