#pragma once

#include "core/base/result.h"

namespace rowsmith::mysql {

struct Token
{
    enum Kind : uint8_t { End, Word, Name, String, Symbol };

    Kind kind = End;
    /// Without its quotes and escapes.
    QString text = {};
    Place place = {};

    /// In any letter case. A name in backquotes is never a keyword.
    bool is(QStringView keyword) const { return (kind == Word || kind == Symbol) && sameWord(text, keyword); }
    bool isAny(QStringView spacedKeywords) const;
};

/// Reads SQL a token at a time, since most of a dump is rows that nobody wants. Comments are skipped.
class Tokens
{
public:
    explicit Tokens(QStringView text);

    const Token &peek() const { return m_next; }
    Token take();
    /// Takes the next token if it is \a keyword.
    bool skip(QStringView keyword);
    /// Where a quote or comment was opened that the text never closes.
    const std::optional<Place> &unclosed() const { return m_unclosed; }

private:
    void advanceTo(qsizetype end);
    void skipBlanks();
    Token read();
    QString readQuoted(QChar quote);
    Place place() const { return {m_line, int(m_at - m_lineStart) + 1}; }

    QStringView m_text;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    int64_t m_line = 1;
    std::optional<Place> m_unclosed;
    Token m_next;
};

} // namespace rowsmith::mysql
