#include "ui/samplekeys/keysview.h"

#include "ui/keyeditor/keymodel.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rowsmith {
namespace {

class KeyDelegate : public QStyledItemDelegate
{
public:
    KeyDelegate(const KeysModel &model, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
    { }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme::colors().selection);
        painter->setFont(m_font);
        painter->setPen(theme::colors().text);
        QRect room = option.rect.adjusted(4, 1, -4, -1);
        if (index.column() == KeysModel::KeyColumn)
            paintParts(*painter, room, index.data(KeysModel::partsRole).toStringList());
        else
            painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, index.data().toString());
        painter->restore();
    }

private:
    void paintParts(QPainter &painter, QRect room, const QStringList &parts) const
    {
        const std::vector<std::optional<size_t>> colors = partColors(m_model.outcome()->layout().rowkey);
        const QFontMetrics metrics = painter.fontMetrics();
        for (qsizetype i = 0; i < parts.size() && room.width() > 0; ++i) {
            const int width = metrics.horizontalAdvance(parts[i]);
            const bool fits = width + (i + 1 < parts.size() ? metrics.averageCharWidth() : 0) <= room.width();
            const QRect box(room.topLeft(), QSize(fits ? width : room.width(), room.height()));
            if (const std::optional<size_t> color = colors.at(size_t(i)))
                painter.fillRect(box, theme::partFill(*color));
            painter.drawText(box, Qt::AlignVCenter,
                             fits ? parts[i]
                                  : metrics.elidedText(parts[i] + u"……"_s, Qt::ElideRight, box.width()));
            room.setLeft(box.right() + 1);
        }
    }

    const KeysModel &m_model;
    QFont m_font = theme::scaled(theme::fixedFont(), 0.95);
};

} // namespace

KeysView::KeysView(KeysModel &model, QWidget *parent)
    : QTableView(parent)
{
    setRole(this, "flat");
    QTableView::setModel(&model);
    setItemDelegate(new KeyDelegate(model, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // Highlighting asks whether whole columns are selected, which walks millions of rows.
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(KeysModel::KeyColumn, QHeaderView::Stretch);
    for (const int column : {KeysModel::LengthColumn, KeysModel::RegionColumn})
        setColumnWidth(column,
                       fontMetrics().horizontalAdvance(
                           model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString())
                           + 12);
}

} // namespace rowsmith
