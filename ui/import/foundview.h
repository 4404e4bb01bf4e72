#pragma once

#include "core/import/adopt.h"

#include <QListWidget>

namespace rowsmith {

/// What an import found, and its remarks, as wrapping lines of plain text.
class FoundView : public QListWidget
{
    Q_OBJECT

public:
    explicit FoundView(QWidget *parent = nullptr);

    /// The \a adopted tables of \a design, after its \a namespaces.
    void showTables(const Design &design, const std::vector<Namespace> &namespaces,
                    const std::vector<Adopted> &adopted);
    void showRemarks(const std::vector<Remark> &remarks, bool namesFiles);

private:
    void add(const char *icon, const QString &text);
};

} // namespace rowsmith
