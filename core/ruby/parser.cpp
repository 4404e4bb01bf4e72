#include "core/ruby/parser.h"

#include "core/base/limits.h"
#include "core/ruby/literals.h"

namespace rowsmith::ruby {
namespace {

/// How tightly an operator between two values binds, or 0 if the token is none.
int precedenceOf(const Token &token)
{
    static const QList<QStringList> levels = {
        {u".."_s, u"..."_s}, {u"<<"_s, u">>"_s}, {u"+"_s, u"-"_s}, {u"*"_s, u"/"_s, u"%"_s}, {u"**"_s}};
    for (int level = 0; token.kind == Token::Operator && level < levels.size(); ++level) {
        if (levels[level].contains(token.text))
            return level + 1;
    }
    return 0;
}
constexpr int powerPrecedence = 5;

Node parent(Node::Kind kind, Place place, QStringView name, Node child)
{
    Node node{kind, place, name.toString()};
    node.children.push_back(std::move(child));
    return node;
}

class Parser
{
public:
    Parser(Tokens tokens, int depth)
        : m_tokens(tokens)
        , m_depth(depth)
    {
        m_end.place = tokens.empty() ? Place() : tokens.back().place;
    }

    Result<Node> whole()
    {
        RS_TRY(Node node, statement());
        skipLineEnds();
        if (m_at < m_tokens.size())
            return unexpected();
        return node;
    }

private:
    const Token &peek(size_t ahead = 0) const
    {
        return m_at + ahead < m_tokens.size() ? m_tokens[m_at + ahead] : m_end;
    }
    const Token &next() { return m_at < m_tokens.size() ? m_tokens[m_at++] : m_end; }

    bool accept(QStringView spelling)
    {
        const bool found = peek().is(spelling);
        m_at += found ? 1 : 0;
        return found;
    }

    void skipLineEnds()
    {
        while (m_at < m_tokens.size() && peek().kind == Token::LineEnd)
            ++m_at;
    }

    Status close(QStringView bracket)
    {
        skipLineEnds();
        if (m_at == m_tokens.size())
            return failAt(peek().place, Tr::tr("The command ends without its %1."), bracket.toString());
        return accept(bracket) ? Status() : unexpected();
    }

    /// Strings are not repeated in the message, since one may be a passphrase.
    Failure unexpected() const
    {
        const Token &token = peek();
        if (token.kind == Token::LineEnd)
            return failAt(token.place, Tr::tr("The command ends too soon."));
        if (token.is(u"="))
            return failAt(token.place,
                          Tr::tr("= assigns to a variable. Between a key and its value, write =>."));
        if (token.is(u"if") || token.is(u"unless") || token.is(u"while") || token.is(u"do"))
            return failAt(token.place, Tr::tr("Rowsmith does not follow conditions or loops."));
        if (token.text.startsWith(u'$'))
            return failAt(token.place, Tr::tr("The variable %1 is set outside the script."),
                          token.text.toString());
        if (token.kind == Token::Invalid && !QStringView(u"@<%").contains(token.text[0]))
            return failAt(token.place, Tr::tr("This quote is not closed on its line."));
        if (token.kind == Token::String || token.is(u"{"))
            return failAt(token.place, Tr::tr("Ruby would refuse this. Is a comma missing before it?"));
        return failAt(token.place, Tr::tr("%1 is not understood here."), quoted(token.text.toString()));
    }

    Status descend()
    {
        if (++m_depth > limits::scriptDepth)
            return failAt(peek().place, Tr::tr("This nests deeper than the limit of %1."),
                          limits::scriptDepth);
        return {};
    }

    Result<Node> statement()
    {
        const Token &first = peek();
        const Token &second = peek(1);
        if ((first.kind == Token::Word || first.kind == Token::Constant) && second.is(u"=")) {
            m_at += 2;
            skipLineEnds();
            RS_CHECK(descend());
            RS_TRY(Node value, statement());
            return parent(Node::Assignment, first.place, first.text, std::move(value));
        }
        const bool startsValue =
            second.kind != Token::LineEnd && second.kind != Token::Operator && !second.is(u"end");
        const bool isCommand =
            first.kind == Token::Word && (startsValue || (second.is(u"(") && second.afterSpace));
        if (!isCommand)
            return expression();
        ++m_at;
        // Here a "do" would belong to the command, and not to the method before it.
        const bool tookDo = std::exchange(m_takesDo, false);
        Node command{Node::Function, first.place, first.text.toString()};
        RS_CHECK(arguments({}, command.children));
        m_takesDo = tookDo;
        return command;
    }

    /// Up to \a bracket, or with none to the end of the line. Pairs at the end make one hash.
    Status arguments(QStringView bracket, std::vector<Node> &values)
    {
        const bool tookDo = std::exchange(m_takesDo, m_takesDo || !bracket.isEmpty());
        Node pairs{Node::Hash};
        do {
            skipLineEnds();
            if (!bracket.isEmpty() && peek().is(bracket))
                break;
            RS_CHECK(argument(values, pairs, bracket == u"}"));
        } while (accept(u","));
        if (!pairs.children.empty() || bracket == u"}")
            values.push_back(std::move(pairs));
        m_takesDo = tookDo;
        return bracket.isEmpty() ? Status() : close(bracket);
    }

    Status argument(std::vector<Node> &values, Node &pairs, bool mustBePair)
    {
        const Token &first = peek();
        if (accept(u"&") && peek().kind == Token::Symbol) {
            Node call =
                parent(Node::Method, first.place, next().text.mid(1), {Node::Name, first.place, u"it"_s});
            values.push_back(parent(Node::Block, first.place, u"it", std::move(call)));
            return {};
        }
        const bool isLabel = first.kind == Token::Label;
        RS_TRY(Node value, isLabel ? symbol(next().text, first.place) : expression());
        if (isLabel || accept(u"=>")) {
            skipLineEnds();
            pairs.place = pairs.children.empty() ? first.place : pairs.place;
            pairs.children.push_back(std::move(value));
            RS_TRY(value, expression());
            pairs.children.push_back(std::move(value));
        } else if (mustBePair || peek().is(u"=")) {
            return peek().is(u"=") ? unexpected()
                                   : failAt(first.place, Tr::tr("In braces, each key needs => and a value."));
        } else if (!pairs.children.empty()) {
            return failAt(first.place,
                          Tr::tr("Ruby would refuse this: pairs without braces must come last."));
        } else {
            values.push_back(std::move(value));
        }
        return {};
    }

    Result<Node> expression(int lowest = 1)
    {
        const int depth = m_depth;
        RS_CHECK(descend());
        RS_TRY(Node left, operand());
        while (precedenceOf(peek()) >= lowest) {
            const Token &sign = next();
            skipLineEnds();
            RS_CHECK(descend());
            RS_TRY(Node right, expression(std::min(precedenceOf(sign) + 1, powerPrecedence)));
            left = parent(Node::Method, sign.place, sign.text, std::move(left));
            left.children.push_back(std::move(right));
        }
        m_depth = depth;
        return left;
    }

    Result<Node> operand()
    {
        const Token &first = peek();
        // As in Ruby, -2.abs starts from the negative number, and -2 ** 2 does not.
        const bool isNegativeNumber = first.is(u"-") && peek(1).kind == Token::Number && !peek(2).is(u"**");
        if (accept(u"-") && !isNegativeNumber) {
            RS_TRY(Node negated, expression(powerPrecedence));
            return parent(Node::Method, first.place, u"-@", std::move(negated));
        }
        RS_TRY(Node node, primary());
        if (isNegativeNumber)
            node = parent(Node::Method, first.place, u"-@", std::move(node));
        for (;;) {
            if (peek().kind == Token::LineEnd && peek(1).is(u"."))
                ++m_at;
            const bool indexes = peek().is(u"[") && !peek().afterSpace;
            if (!indexes && (!peek().is(u".") || peek(1).kind != Token::Word))
                return node;
            RS_CHECK(descend());
            const Place place = next().place;
            node = parent(Node::Method, place, indexes ? u"[]" : next().text, std::move(node));
            RS_CHECK(indexes ? arguments(u"]", node.children) : argumentsAndBlock(node));
        }
    }

    Status argumentsAndBlock(Node &call)
    {
        if (!peek().afterSpace && accept(u"("))
            RS_CHECK(arguments(u")", call.children));
        const bool hasBraces = accept(u"{");
        if (!hasBraces && !(m_takesDo && accept(u"do")))
            return {};
        QStringView parameter;
        if (accept(u"|")) {
            parameter = next().text;
            RS_CHECK(close(u"|"));
        }
        skipLineEnds();
        RS_TRY(Node body, statement());
        call.children.push_back(parent(Node::Block, call.place, parameter, std::move(body)));
        return close(hasBraces ? QStringView(u"}") : QStringView(u"end"));
    }

    Result<Node> primary()
    {
        const Token &token = peek();
        switch (token.kind) {
        case Token::Number:
            return readNumber(next()).map([&](const Object &number) { return literal(number, token.place); });
        case Token::Words:
            return readWords(next()).map([&](const Object &words) { return literal(words, token.place); });
        case Token::Symbol:
            return symbol(next().text.mid(1), token.place);
        case Token::String:
            return strings();
        case Token::Word:
        case Token::Constant:
            return name();
        default:
            return bracketed();
        }
    }

    Result<Node> bracketed()
    {
        Node node{Node::Array, peek().place};
        if (accept(u"[")) {
            RS_CHECK(arguments(u"]", node.children));
            return node;
        }
        if (accept(u"{")) {
            RS_CHECK(arguments(u"}", node.children));
            node.children.back().place = node.place;
            return std::move(node.children.back());
        }
        if (!accept(u"("))
            return unexpected();
        skipLineEnds();
        RS_TRY(Node inner, statement());
        if (peek().is(u","))
            return failAt(node.place,
                          Tr::tr("Ruby would refuse this. Take out the space before the bracket."));
        RS_CHECK(close(u")"));
        return inner;
    }

    Result<Node> name()
    {
        const Token &first = next();
        if (first.is(u"nil"))
            return literal({}, first.place);
        if (first.is(u"true") || first.is(u"false"))
            return literal({.kind = Object::Bool, .integer = first.is(u"true") ? 1 : 0}, first.place);
        Node node{Node::Name, first.place, first.text.toString()};
        if (!peek().afterSpace && accept(u"(")) {
            node.kind = Node::Function;
            RS_CHECK(arguments(u")", node.children));
            return node;
        }
        // A Java constant, such as java.lang.Integer::MAX_VALUE.
        size_t package = 0;
        while (peek(package).is(u".") && peek(package + 1).kind == Token::Word)
            package += 2;
        if (peek(package).is(u".") && peek(package + 1).kind == Token::Constant) {
            m_at += package + 1;
            node.name = next().text.toString();
        }
        while (accept(u"::"))
            node.name += u"::"_s + next().text.toString();
        return node;
    }

    /// Strings that follow one another are one.
    Result<Node> strings()
    {
        Node text{Node::Text, peek().place};
        while (peek().kind == Token::String) {
            RS_TRY(std::vector<Piece> pieces, readString(next()));
            for (Piece &piece : pieces) {
                RS_TRY(Node part,
                       piece.isCode ? interpolated(piece.code, text.place)
                                    : literal(Object::ofString(std::move(piece.bytes)), text.place));
                text.children.push_back(std::move(part));
            }
        }
        const bool isPlain = text.children.size() == 1 && text.children[0].value.kind == Object::String;
        return isPlain ? std::move(text.children[0]) : std::move(text);
    }

    Result<Node> interpolated(QStringView code, Place place) const
    {
        RS_TRY(std::vector<Token> tokens, tokenise(code));
        for (Token &token : tokens)
            token.place = place;
        return tokens.empty() ? literal({}, place) : Parser(tokens, m_depth).whole();
    }

    static Node literal(Object value, Place place) { return {.place = place, .value = std::move(value)}; }
    static Result<Node> symbol(QStringView text, Place place)
    {
        return literal({.kind = Object::Symbol, .bytes = text.toString().toStdString()}, place);
    }

    Tokens m_tokens;
    size_t m_at = 0;
    int m_depth;
    bool m_takesDo = true;
    Token m_end{Token::LineEnd};
};

} // namespace

Result<Node> parseStatement(Tokens statement)
{
    return Parser(statement, 0).whole();
}

} // namespace rowsmith::ruby
