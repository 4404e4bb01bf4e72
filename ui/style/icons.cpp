#include "ui/style/icons.h"

#include "core/base/text.h"
#include "ui/style/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace rowsmith {
namespace {

class ThemedIconEngine : public QIconEngine
{
public:
    ThemedIconEngine(const char *name, QColor theme::Colors::*color)
        : m_name(name)
        , m_color(color)
    { }

    QIconEngine *clone() const override { return new ThemedIconEngine(m_name.c_str(), m_color); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString color =
            (mode == QIcon::Disabled ? theme::colors().border : theme::colors().*m_color).name();
        const QString path = fill(u":/icons/%1.svg"_s, m_name);
        const QString key = path + color + toText(size.width());
        QPixmap drawn;
        QFile file(path);
        if (QPixmapCache::find(key, &drawn) || size.isEmpty() || !file.open(QIODevice::ReadOnly))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    std::string m_name;
    QColor theme::Colors::*m_color;
};

} // namespace

QIcon themedIcon(const char *name)
{
    return QIcon(new ThemedIconEngine(name, &theme::Colors::text));
}

QIcon severityIcon(std::optional<Severity> severity)
{
    if (!severity)
        return QIcon(new ThemedIconEngine("check-circle", &theme::Colors::good));
    if (*severity == Severity::Advice)
        return QIcon(new ThemedIconEngine("info-circle", &theme::Colors::muted));
    return QIcon(new ThemedIconEngine(*severity == Severity::Error ? "x-octagon" : "exclamation-triangle",
                                      &theme::Colors::bad));
}

} // namespace rowsmith
