#include "ui/charts/splitkeysdialog.h"

#include "core/base/limits.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QTextBlock>

#include <set>

namespace rowsmith {

SplitKeysDialog::SplitKeysDialog(const std::vector<Bytes> &keys, QWidget *parent)
    : QDialog(parent)
    , m_text(named("keys", tr("Split keys"), new QPlainTextEdit))
    , m_notice(new Notice)
{
    setWindowTitle(tr("Split Keys"));
    QStringList lines;
    for (const Bytes &key : keys)
        lines << escapeBytes(key);
    m_text->setFont(theme::fixedFont());
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setPlainText(lines.join(u'\n'));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &SplitKeysDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SplitKeysDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("One key a line, in any order and without quotes. \\xNN is a byte.")));
    column->addWidget(m_text);
    column->addWidget(m_notice);
    column->addWidget(buttons);
    resize(440, 420);
}

void SplitKeysDialog::accept()
{
    m_keys.clear();
    std::set<Bytes> seen;
    for (QTextBlock line = m_text->document()->begin(); line.isValid(); line = line.next()) {
        if (line.text().isEmpty())
            continue;
        Result<Bytes> key = unescapeBytes(line.text());
        if (key && !seen.insert(*key).second)
            key = fail(tr("This key is given twice."));
        if (key && std::ssize(seen) >= limits::regions)
            key = fail(tr("These keys make more than the limit of %1 regions."), grouped(limits::regions));
        if (!key) {
            m_notice->complain(fill(tr("Line %1: %2"), line.blockNumber() + 1, key.error().message));
            m_text->setTextCursor(QTextCursor(line));
            m_text->setFocus();
            return;
        }
        m_keys.push_back(*key);
    }
    QDialog::accept();
}

} // namespace rowsmith
