#pragma once

#include "ui/document/document.h"

class QAction;

namespace rowsmith {

class Outline;

/// The Table menu, which is also the outline's own: add, duplicate, rename, reorder, delete.
class TableActions : public QObject
{
    Q_OBJECT

public:
    TableActions(Document &document, Outline &outline);

    /// With their separators.
    const QList<QAction *> &all() const { return m_all; }
    QAction *addTable() const { return m_all.first(); }

Q_SIGNALS:
    void refused(const QString &reason);
    void informed(const QString &sideEffect);

private:
    QAction *add(const char *name, const char *icon, const QString &text, const QKeySequence &keys,
                 const std::function<bool()> &isPossible, const std::function<Status()> &run);
    void addSeparator();

    Document &m_document;
    QList<QAction *> m_all;
};

} // namespace rowsmith
