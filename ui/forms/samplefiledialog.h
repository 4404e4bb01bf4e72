#pragma once

#include "core/sample/proposal.h"
#include "ui/document/document.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPushButton;
class QTableWidget;

namespace rowsmith {

class Notice;

/// Shows the fields and types proposed for a sample file, and points the table in focus at it. If the
/// design has no table, it makes one.
class SampleFileDialog : public QDialog
{
    Q_OBJECT

public:
    SampleFileDialog(Document &document, const QString &path, QWidget *parent = nullptr);

    void accept() override;

private:
    void propose();
    void showColumn(int row, const ProposedField &proposed);
    QString encoding() const;

    Document &m_document;
    QString m_path;
    std::vector<ProposedField> m_proposal;
    QComboBox *m_encoding;
    QTableWidget *m_columns;
    QCheckBox *m_replace;
    Notice *m_notice;
    QPushButton *m_use;
};

} // namespace rowsmith
