#pragma once

#include "ui/document/advisor.h"

#include <QTreeWidget>

namespace rowsmith {

/// The design as a tree: namespaces, tables, families and indexes. Selecting moves the document's focus.
class Outline : public QTreeWidget
{
    Q_OBJECT

public:
    Outline(Document &document, Advisor &advisor, QWidget *parent = nullptr);

    void beginRenaming();

Q_SIGNALS:
    void refused(const QString &reason);

protected:
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    void commitData(QWidget *editor) override;

private:
    struct Node
    {
        /// The number of its parent among the nodes, if it has one.
        std::optional<size_t> parent;
        Focus target;
        QString name;
        QString note = {};
        bool operator==(const Node &) const = default;
    };

    std::vector<Node> nodesOf(const Design &design) const;
    void rebuild();
    void refresh();
    void markFindings();
    void focusOn(const QTreeWidgetItem *item);

    Document &m_document;
    Advisor &m_advisor;
    /// What had the focus when the name editor opened.
    Focus m_renamed;
    std::vector<Node> m_nodes;
    /// Beside \c m_nodes.
    std::vector<QTreeWidgetItem *> m_items;
};

} // namespace rowsmith
