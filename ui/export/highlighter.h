#pragma once

#include <QSyntaxHighlighter>

namespace rowsmith {

/// Colours the Ruby and the YAML that Rowsmith itself writes, which are alike enough for one set of rules.
class Highlighter : public QSyntaxHighlighter
{
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;
};

} // namespace rowsmith
