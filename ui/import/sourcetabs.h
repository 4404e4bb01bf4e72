#pragma once

#include "core/import/import.h"

#include <QTabWidget>

class QPlainTextEdit;

namespace rowsmith {

/// The texts that are being imported, each open to editing. Files on disk are never changed.
class SourceTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit SourceTabs(QWidget *parent = nullptr);

    /// It takes the place of a text that is still empty.
    void add(const ImportSource &source);
    std::vector<ImportSource> sources() const;

    void markLines(const std::vector<Remark> &remarks);
    void goTo(const Error &where);

Q_SIGNALS:
    void edited();

private:
    QPlainTextEdit *editor(int tab) const;

    std::vector<ImportSource> m_sources;
};

} // namespace rowsmith
