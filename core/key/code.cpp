#include "core/key/code.h"

#include "core/base/integers.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

bool isPrintable(char32_t c)
{
    return c >= ' ' && c <= '~';
}

/// Whether it holds an operator, outside any brackets.
bool isCompound(const QString &expression)
{
    int depth = 0;
    for (const QChar c : withoutText(expression)) {
        depth += int(c == u'(' || c == u'[') - int(c == u')' || c == u']');
        if (depth == 0 && (c == u' ' || c == u'-'))
            return true;
    }
    return false;
}

QString filled(const QString &pattern, const std::vector<Code> &arguments, QString Code::*language)
{
    static const QRegularExpression operatorBefore(uR"([-+*/%&] $)"_s);
    static const QRegularExpression operatorAfter(uR"(^( [-+*/%&]|[.\[]))"_s);
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (pattern[at] != u'%' || at + 1 == pattern.size() || !pattern[at + 1].isDigit()) {
            result += pattern[at];
            continue;
        }
        const QString &argument = arguments.at(size_t(pattern[at + 1].digitValue() - 1)).*language;
        const bool isOperand =
            pattern.left(at).contains(operatorBefore) || pattern.mid(at + 2).contains(operatorAfter);
        result += isOperand && isCompound(argument) ? u'(' + argument + u')' : argument;
        ++at;
    }
    return result;
}

} // namespace

Code Code::number(int64_t value)
{
    return same(toText(value));
}

Code Code::longNumber(int64_t value)
{
    if (value == largestInt)
        return {u"Long.MAX_VALUE"_s, u"LONG_MAX"_s};
    if (value == smallestInt)
        return {u"Long.MIN_VALUE"_s, u"LONG_MIN"_s};
    return {toText(value) + u'L', toText(value)};
}

Code Code::text(const QString &value)
{
    Code code;
    for (const char32_t c : value.toUcs4()) {
        const QString backslash = c == '"' || c == '\\' ? u"\\"_s : QString();
        const QString letter = QString::fromUcs4(&c, 1);
        // Java reads \u000a before it reads strings, so control characters go in octal.
        code.java += c < ' ' ? QString::asprintf("\\%03o", uint(c)) : backslash + javaEscaped(letter);
        code.python += isPrintable(c) ? backslash + letter
                                      : QString::asprintf(c > 0xFFFF ? "\\U%08x" : "\\u%04x", uint(c));
    }
    return same(u"\"%1\""_s).with({code});
}

Code Code::bytes(BytesView value)
{
    const QString escaped = toText(toStringBinary(value, "\""));
    const QString java = escaped.contains(u'\\') ? u"Bytes.toBytesBinary(%1)"_s : u"Bytes.toBytes(%1)"_s;
    // Java needs its hex digits in upper case, and Python's formatters want them in lower.
    QString lower = escaped;
    for (qsizetype at = 0; (at = lower.indexOf(u'\\', at)) >= 0; at += 4)
        lower.replace(at, 4, lower.mid(at, 4).toLower());
    return {fill(java, text(escaped).java), fill(u"b\"%1\""_s, lower)};
}

Code Code::truth(bool value)
{
    return value ? Code{u"true"_s, u"True"_s} : Code{u"false"_s, u"False"_s};
}

Code Code::joined(const std::vector<Code> &items, const QString &separator)
{
    QStringList java;
    QStringList python;
    for (const Code &item : items) {
        java << item.java;
        python << item.python;
    }
    return {java.join(separator), python.join(separator)};
}

Code Code::call(const QString &name, const std::vector<Code> &arguments)
{
    static const QRegularExpression wordStart(u"(?<=[a-z0-9])(?=[A-Z])"_s);
    const QString python = name[0].isUpper() ? name : QString(name).replace(wordStart, u"_"_s).toLower();
    const QString java = name[0].isUpper() ? u"new "_s + name : name;
    return Code{java + u"(%1)"_s, python + u"(%1)"_s}.with({joined(arguments)});
}

Code Code::with(const std::vector<Code> &arguments) const
{
    return {filled(java, arguments, &Code::java), filled(python, arguments, &Code::python)};
}

QString javaEscaped(const QString &text)
{
    QString escaped;
    for (const QChar c : text)
        escaped += isPrintable(c.unicode()) ? QString(c) : QString::asprintf("\\u%04x", uint(c.unicode()));
    return escaped;
}

QString withoutText(const QString &source)
{
    // Python's "//" and Java's have spaces around them alike, so only one that starts a line is a comment.
    static const QRegularExpression text(
        uR"re(/\*.*?\*/|"""(?:[^"\\]++|\\.|"(?!""))*+"""|"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]|\\.)'|^ *(?://|#)[^\n]*)re"_s,
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::MultilineOption);
    QString bare = source;
    for (const QRegularExpressionMatch &match : text.globalMatch(source))
        std::fill_n(bare.begin() + match.capturedStart(), match.capturedLength(), u'~');
    return bare;
}

} // namespace rowsmith
