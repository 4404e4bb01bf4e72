#include "core/ruby/quoting.h"

#include <QRegularExpression>

namespace rowsmith::ruby {
namespace {

bool isPrintableAscii(char32_t c)
{
    return c >= 0x20 && c <= 0x7E;
}

QString escaped(const QString &text, QStringView needBackslash)
{
    QString out;
    for (const char32_t c : text.toUcs4()) {
        if (!isPrintableAscii(c))
            out += QString::asprintf(c > 0xFFFF ? "\\u{%X}" : "\\u%04X", unsigned(c));
        else
            out += needBackslash.contains(QChar(c)) ? u"\\"_s + QChar(c) : QString(QChar(c));
    }
    return out;
}

/// The shell evaluates each comment as if it began a file, where "coding:" names the source's encoding. So
/// can "coding ", if a colon or = stands anywhere before it.
QString withoutEncodingMark(QString line)
{
    static const QRegularExpression mark(uR"((cod)(ing[\s:=]))"_s, QRegularExpression::CaseInsensitiveOption);
    return line.contains(u':') || line.contains(u'=') ? line.replace(mark, u"\\1-\\2"_s) : line;
}

} // namespace

QString string(const QString &text)
{
    if (std::ranges::all_of(text, isPrintableAscii, [](QChar c) { return char32_t(c.unicode()); }))
        return u'\'' + escaped(text, u"\\'") + u'\'';
    return u'"' + escaped(text, u"\\\"#") + u'"';
}

QString splitKey(BytesView key)
{
    return u'\'' + toText(toStringBinary(key, "'")) + u'\'';
}

QString rowKey(BytesView key)
{
    return u'"' + toText(toStringBinary(key, "\"#")) + u'"';
}

QString comment(const QString &text)
{
    static const QRegularExpression lineBreak(uR"(\r\n?|\n)"_s);
    QString out;
    for (const QString &line : text.trimmed().split(lineBreak)) {
        const QString safe = withoutEncodingMark(escaped(QString(line).replace(u'\t', u' '), {}) + u' ');
        out += (u"# "_s + safe).trimmed() + u'\n';
    }
    return out;
}

QString commentedOut(const QString &commands)
{
    const QString lines = u"# "_s + commands.trimmed().replace(u'\n', u"\n# "_s) + u'\n';
    // Within a statement, no comment is taken for the first of a file.
    return withoutEncodingMark(lines) != lines ? u"begin\n"_s + lines + u"end\n"_s : lines;
}

} // namespace rowsmith::ruby
