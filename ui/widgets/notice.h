#pragma once

#include "core/base/result.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace rowsmith {

/// A message in place, instead of a message box. It takes no room while it has nothing to say.
class Notice : public QFrame
{
    Q_OBJECT

public:
    struct Button
    {
        QString text;
        std::function<void()> press;
    };

    explicit Notice(QWidget *parent = nullptr);

    void inform(const QString &text, const std::vector<Button> &buttons = {});
    void complain(const QString &text, const std::vector<Button> &buttons = {});
    /// Shows the error of \a status, or else goes away. Returns whether all was well.
    bool report(const Status &status);
    void setClosable();

    /// Empty while it is hidden.
    QString text() const;

private:
    void present(const char *role, const QString &text, const std::vector<Button> &buttons);

    QLabel *m_label;
    QHBoxLayout *m_buttons;
};

} // namespace rowsmith
