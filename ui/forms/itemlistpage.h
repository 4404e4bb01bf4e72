#pragma once

#include "ui/forms/propertyform.h"

class QTreeWidget;

namespace rowsmith {

class Notice;

/// The table's fields, families or queries in a list, beside the form of the one that is selected.
class ItemListPage : public QWidget
{
    Q_OBJECT

public:
    /// \a kind is Field, Family or Query.
    ItemListPage(Document &document, ItemKind kind, const std::vector<Binding> &bindings,
                 QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeButtons();
    void addItem();
    void refresh();

    Document &m_document;
    ItemKind m_kind;
    QTreeWidget *m_list;
    PropertyForm *m_form;
    Notice *m_notice;
    /// With the test of whether each can be used.
    std::vector<std::pair<QAction *, std::function<bool()>>> m_actions;
};

} // namespace rowsmith
