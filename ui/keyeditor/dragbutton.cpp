#include "ui/keyeditor/dragbutton.h"

#include "core/key/syntax.h"

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>

namespace rowsmith {
namespace {

const QString partType = u"application/x-rowsmith-part"_s;
const QString placeType = u"application/x-rowsmith-place"_s;

/// Another Rowsmith's card is a new part here, not one to move.
QByteArray processMark()
{
    return QByteArray::number(QCoreApplication::applicationPid()) + ':';
}

} // namespace

std::unique_ptr<QMimeData> PartDrag::toMimeData() const
{
    auto data = std::make_unique<QMimeData>();
    data->setData(partType, printPart(part).toUtf8());
    data->setText(printPart(part));
    if (movedFrom)
        data->setData(placeType, processMark() + QByteArray::number(qulonglong(*movedFrom)));
    return data;
}

std::optional<PartDrag> PartDrag::from(const QMimeData &data)
{
    const Template parsed = parseTemplate(QString::fromUtf8(data.data(partType))).value_or(Template());
    if (parsed.parts.size() != 1)
        return {};
    PartDrag drag{parsed.parts.front()};
    if (const QByteArray place = data.data(placeType); place.startsWith(processMark()))
        drag.movedFrom = place.mid(processMark().size()).toULongLong();
    return drag;
}

void DragButton::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->pos();
    QToolButton::mousePressEvent(event);
}

void DragButton::mouseMoveEvent(QMouseEvent *event)
{
    const bool isDrag = (event->buttons() & Qt::LeftButton)
        && (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    const std::optional<PartDrag> carried = isDrag && payload ? payload() : std::nullopt;
    if (!carried) {
        QToolButton::mouseMoveEvent(event);
        return;
    }
    setDown(false);
    auto *drag = new QDrag(this);
    drag->setMimeData(carried->toMimeData().release());
    // Smaller and below the pointer, so that it does not hide the mark of where it will land.
    const QPixmap picture = grab();
    drag->setPixmap(carried->movedFrom
                        ? picture.scaled(picture.size() * 0.6, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                        : picture);
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::CopyAction);
    // The drag swallowed the pointer's leaving.
    setAttribute(Qt::WA_UnderMouse, false);
    update();
}

} // namespace rowsmith
