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
    explicit ThemedIconEngine(QString path)
        : m_path(std::move(path))
    { }

    QIconEngine *clone() const override { return new ThemedIconEngine(m_path); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString color =
            (mode == QIcon::Disabled ? theme::colors().border : theme::colors().text).name();
        const QString key = m_path + color + toText(size.width());
        QPixmap drawn;
        QFile file(m_path);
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
    QString m_path;
};

} // namespace

QIcon themedIcon(const char *name)
{
    return QIcon(new ThemedIconEngine(fill(u":/icons/%1.svg"_s, std::string_view(name))));
}

} // namespace rowsmith
