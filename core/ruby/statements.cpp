#include "core/ruby/statements.h"

namespace rowsmith::ruby {
namespace {

bool isAnyOf(const Token &token, std::initializer_list<QStringView> spellings)
{
    return std::ranges::any_of(spellings, [&](QStringView spelling) { return token.is(spelling); });
}

/// Follows which brackets and blocks are open.
class Nesting
{
public:
    void take(const Token &token)
    {
        const Token before = std::exchange(m_last, token);
        if (token.kind == Token::LineEnd) {
            m_inLoopHeader = false;
            m_awaitsMore = m_awaitsMore && token.text.isEmpty();
            return;
        }
        m_awaitsMore = isAnyOf(token, {u",", u"=>", u"=", u"+", u"-", u"*", u"/", u"%", u".", u"&&", u"||"});
        // A string that was left open has swallowed whatever closed the brackets.
        if (token.kind == Token::Invalid && token.text.size() > 1 && isSingleQuote(token.text[0])
            && !inBlock())
            m_open.clear();
        if (before.is(u"."))
            return;
        const bool startsStatement = before.kind == Token::LineEnd || isAnyOf(before, {u"=", u"(", u"|"});
        if (isAnyOf(token, {u"(", u"[", u"{"})) {
            open(token.is(u"{") && (before.kind == Token::Word || before.is(u")")));
        } else if (isAnyOf(token, {u"def", u"begin", u"case", u"class", u"module"})
                   || (startsStatement && isAnyOf(token, {u"if", u"unless"}))
                   || (token.is(u"do") && !std::exchange(m_inLoopHeader, false))) {
            open(true);
        } else if (startsStatement && isAnyOf(token, {u"while", u"until", u"for"})) {
            open(true);
            m_inLoopHeader = true;
        } else if (isAnyOf(token, {u")", u"]", u"}", u"end"}) && !m_open.empty()) {
            m_open.pop_back();
        }
    }

    size_t depth() const { return m_open.size(); }
    bool inBlock() const { return !m_open.empty() && m_open.back(); }
    bool isOpen() const { return m_awaitsMore || !m_open.empty(); }

private:
    void open(bool isBlock) { m_open.push_back(isBlock || inBlock()); }

    /// For each thing that is open, whether it is a block or within one.
    std::vector<bool> m_open;
    Token m_last{Token::LineEnd};
    bool m_awaitsMore = false;
    bool m_inLoopHeader = false;
};

} // namespace

std::vector<Tokens> splitStatements(Tokens tokens, const QStringList &commands)
{
    std::vector<Tokens> statements;
    Nesting nesting;
    size_t first = 0;
    for (size_t i = 0; i <= tokens.size(); ++i) {
        if (i < tokens.size()) {
            nesting.take(tokens[i]);
            if (tokens[i].kind != Token::LineEnd)
                continue;
        }
        if (i + 1 < tokens.size()) {
            const Token &next = tokens[i + 1];
            const bool commandFollows = next.kind == Token::Word && commands.contains(next.text);
            if (nesting.inBlock() || next.is(u".") || (nesting.isOpen() && !commandFollows))
                continue;
        }
        if (i > first)
            statements.push_back(tokens.subspan(first, i - first));
        first = i + 1;
        nesting = {};
    }
    return statements;
}

std::optional<Guarded> asGuarded(Tokens statement)
{
    if (!statement.front().is(u"begin") || !statement.back().is(u"end"))
        return {};
    Nesting nesting;
    const size_t end = statement.size() - 1;
    size_t handler = end;
    for (size_t i = 0; i < end; ++i) {
        nesting.take(statement[i]);
        if (nesting.depth() == 0 || (nesting.depth() == 1 && isAnyOf(statement[i], {u"ensure", u"else"})))
            return {};
        if (nesting.depth() == 1 && statement[i].is(u"rescue") && statement[i - 1].kind == Token::LineEnd)
            handler = std::min(handler, i);
    }
    return Guarded{statement.subspan(1, handler - 1), statement.subspan(handler, end - handler)};
}

std::vector<Token> withInterpolated(Tokens statement)
{
    constexpr int mostDepth = 4;
    std::vector<Token> all(statement.begin(), statement.end());
    size_t at = 0;
    for (int depth = 0; depth < mostDepth; ++depth) {
        for (const size_t last = all.size(); at < last; ++at) {
            const QStringView text = all[at].text;
            if (all[at].kind != Token::String || isSingleQuote(text[0]))
                continue;
            for (qsizetype from = text.indexOf(u"#{"); from >= 0;) {
                const qsizetype end = endOfInterpolation(text, from);
                if (end < 0)
                    break;
                all.push_back({Token::LineEnd});
                std::ranges::copy(tokenise(text.mid(from + 2, end - from - 3)).value_or(std::vector<Token>()),
                                  std::back_inserter(all));
                from = text.indexOf(u"#{", end);
            }
        }
    }
    return all;
}

bool isAssignedAt(Tokens tokens, size_t at)
{
    const bool hasSign = at + 2 < tokens.size()
        && isAnyOf(tokens[at + 1], {u"/", u"%", u"**", u"||", u"&&", u"|", u"&", u"^", u"<<", u">>"});
    const size_t next = at + (hasSign ? 2 : 1);
    return next < tokens.size() && isAnyOf(tokens[next], {u"=", u"+=", u"-=", u"*="});
}

bool mayChangeAt(Tokens tokens, size_t at)
{
    static const QStringList readers =
        u"size length count first last min max inspect join class to_s to_i to_a upcase downcase sort reverse keys values rjust ljust empty? nil? include? to_java_bytes"_s
            .split(u' ');
    Nesting nesting;
    for (size_t i = at + 1; i < tokens.size(); ++i) {
        const Token &token = tokens[i];
        if (nesting.depth() > 0 || (isAnyOf(token, {u"[", u"("}) && !token.afterSpace))
            nesting.take(token);
        else if (token.is(u".") && i + 1 < tokens.size() && readers.contains(tokens[i + 1].text))
            ++i;
        else if (!token.is(u")"))
            return isAnyOf(token, {u".", u"<<"}) || (i > at + 1 && isAssignedAt(tokens, i - 1));
    }
    return false;
}

bool isUnfinished(QStringView script)
{
    const std::vector<Token> tokens = tokenise(script).value_or(std::vector<Token>());
    Nesting nesting;
    for (const Token &token : tokens)
        nesting.take(token);
    return nesting.isOpen() || (tokens.size() > 1 && tokens[tokens.size() - 2].kind == Token::Invalid);
}

} // namespace rowsmith::ruby
