#pragma once

#include "core/base/bytes.h"

#include <QDialog>

class QPlainTextEdit;

namespace rowsmith {

class Notice;

/// Split keys as text, one a line, so that a long list can be pasted.
class SplitKeysDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SplitKeysDialog(const std::vector<Bytes> &keys, QWidget *parent = nullptr);

    /// Known once it is accepted.
    const std::vector<Bytes> &keys() const { return m_keys; }
    void accept() override;

private:
    QPlainTextEdit *m_text;
    Notice *m_notice;
    std::vector<Bytes> m_keys;
};

} // namespace rowsmith
