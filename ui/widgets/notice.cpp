#include "ui/widgets/notice.h"

#include "ui/style/icons.h"
#include "ui/widgets/controls.h"

#include <QPushButton>
#include <QRegularExpression>

namespace rowsmith {

Notice::Notice(QWidget *parent)
    : QFrame(parent)
    , m_label(wrappingLabel())
    , m_buttons(tight(new QHBoxLayout))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(m_label, 1);
    row->addLayout(m_buttons);
    hide();
}

void Notice::inform(const QString &text, const std::vector<Button> &buttons)
{
    present("info", text, buttons);
}

void Notice::complain(const QString &text, const std::vector<Button> &buttons)
{
    present("problem", text, buttons);
}

bool Notice::report(const Status &status)
{
    complain(status ? QString() : status.error().message);
    return status.has_value();
}

void Notice::setClosable()
{
    auto *close = named("closeNotice", tr("Close this message"), new QToolButton);
    close->setIcon(themedIcon("x-lg"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    layout()->addWidget(close);
}

QString Notice::text() const
{
    return isHidden() ? QString() : accessibleName();
}

void Notice::present(const char *role, const QString &text, const std::vector<Button> &buttons)
{
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Button &button : buttons) {
        auto *push = new QPushButton(button.text);
        connect(push, &QPushButton::clicked, this, button.press);
        m_buttons->addWidget(push);
    }
    setRole(this, role);
    // A label wraps only between words, and a key or a path can be one word wider than the panel.
    static const QRegularExpression longWord(uR"(([!-~]{20})(?=[!-~]{4}))"_s);
    m_label->setText(QString(text).replace(longWord, u"\\1\u200B"_s));
    setAccessibleName(text);
    setHidden(text.isEmpty());
}

} // namespace rowsmith
