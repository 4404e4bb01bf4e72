#include "core/import/splitkeys.h"

#include "core/base/limits.h"
#include "core/import/script.h"
#include "core/ruby/evaluator.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

/// Turns texts into keys, and notes each kind of slip once.
class KeyReader
{
public:
    explicit KeyReader(Catalog &catalog)
        : m_catalog(catalog)
    { }

    /// \a typed is the string's own bytes, before Java saw it.
    Status add(const QString &text, BytesView typed, Place place)
    {
        if (std::ssize(keys) >= limits::regions)
            return failAt(place, Tr::tr("These keys make more than the limit of %1 regions."),
                          grouped(limits::regions));
        const Result<Bytes> key = toBytesBinary(text);
        if (!key)
            return failAt(place, key.error().message);
        keys.push_back(*key);

        static const QRegularExpression lowerCase(uR"(\\x(?![0-9A-F]{2})[0-9a-fA-F]{2})"_s);
        const QString made = displayBytes(*key);
        if (const QRegularExpressionMatch match = lowerCase.match(text);
            match.hasMatch() && !std::exchange(m_sawLowerCase, true)) {
            m_catalog.note(place,
                           Tr::tr("The shell takes \\xNN in upper case only, so %1 becomes the three letters "
                                  "%2, and the key is %3. For one byte, write \\x%4."),
                           match.captured(), match.captured().mid(1), made,
                           match.captured().mid(2).toUpper());
        }
        if (text.size() != std::ssize(typed) || text.contains(QChar::ReplacementCharacter)) {
            if (!std::exchange(m_sawHighBytes, true))
                m_catalog.note(
                    place,
                    Tr::tr("The shell reads split keys as text, which damages bytes above 7F: this key "
                           "becomes %1. To keep its bytes, write '%2', in single quotes."),
                    made, displayBytes(typed));
        }
        return {};
    }

    std::vector<Bytes> keys;

private:
    Catalog &m_catalog;
    bool m_sawLowerCase = false;
    bool m_sawHighBytes = false;
};

QStringList linesOf(const QString &text)
{
    static const QRegularExpression lineEnd(uR"(\r?\n)"_s);
    QStringList lines = text.split(lineEnd);
    if (lines.back().isEmpty())
        lines.pop_back();
    return lines;
}

} // namespace

Result<QStringList> readRubyStrings(const QString &text)
{
    RS_TRY(const std::vector<ruby::Token> tokens, ruby::tokenise(text));
    RS_TRY(const ruby::Node node, ruby::parseStatement(tokens));
    RS_TRY(const ruby::Object array, ruby::Evaluator().evaluate(node));
    QStringList keys;
    if (array.kind == ruby::Object::Array)
        std::ranges::transform(*array.items, std::back_inserter(keys), &ruby::Object::toJava);
    return keys;
}

Result<Bytes> toBytesBinary(QStringView text)
{
    const auto digit = [](QChar c) { return c.isLower() ? -1 : hexValue(c.unicode()); };
    Bytes bytes;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (!text.mid(i).startsWith(u"\\x")) {
            bytes += char(text[i].unicode());
        } else if (i + 3 >= text.size()) {
            return fail(Tr::tr("The shell would refuse this split key: its \\x needs two hex digits."));
        } else if (digit(text[i + 2]) >= 0 && digit(text[i + 3]) >= 0) {
            bytes += char((digit(text[i + 2]) * 16) + digit(text[i + 3]));
            i += 3;
        }
    }
    return bytes;
}

Result<std::vector<Bytes>> splitKeysOf(const ruby::Object &array, Catalog &catalog)
{
    if (array.kind != ruby::Object::Array)
        return failAt(array.place, Tr::tr("SPLITS takes an array of strings, not %1."), array.kindName());
    KeyReader reader(catalog);
    for (const ruby::Object &item : *array.items) {
        const Place place = item.place.line > 0 ? item.place : array.place;
        if (item.kind != ruby::Object::String)
            return failAt(place, Tr::tr("The shell takes only strings as split keys, not %1."),
                          item.kindName());
        RS_CHECK(reader.add(item.toJava(), item.bytes, place));
    }
    return std::move(reader.keys);
}

Result<std::vector<Bytes>> readSplitsFile(const QString &text, Catalog &catalog)
{
    KeyReader reader(catalog);
    Place place{0, 1};
    bool sawBlank = false;
    bool sawEdge = false;
    for (const QString &line : linesOf(text)) {
        ++place.line;
        if (line.trimmed().isEmpty()) {
            if (!std::exchange(sawBlank, true))
                catalog.note(
                    place,
                    Tr::tr("Blank lines are passed over here, but the shell would take them for keys."));
            continue;
        }
        if (line != line.trimmed() && !std::exchange(sawEdge, true))
            catalog.note(
                place,
                Tr::tr(
                    "The spaces around this key are part of it, as they are to the shell since HBase 2.4."));
        RS_CHECK(reader.add(line, line.toStdString(), place));
    }
    return std::move(reader.keys);
}

bool looksLikeShellText(const QString &text)
{
    static const QRegularExpression code(
        uR"(=>|^#[! ]|^\s*[a-z_]+\s*\(?\s*['"‘’“]|^\s*\w+ += |^\s*(create|alter|drop)\s|^Total number of splits|^hbase\b.*>|^Table .* is )"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return text.contains(code);
}

bool looksLikeSplitsFile(const QString &text)
{
    static const QRegularExpression prose(uR"(\S[ \t,;]+\S)"_s);
    if (text.trimmed().isEmpty() || looksLikeShellText(text))
        return false;
    // Any word may be a key, and "p" often is, but a file of nothing but commands is a script.
    if (std::ranges::all_of(linesOf(text), [](const QString &line) {
            const QString word = line.trimmed().section(u' ', 0, 0);
            return word.isEmpty() || (word != u"p" && isHarmlessCommand(word));
        }))
        return false;
    // Keys may hold spaces and commas, as prose and tables do. Only their order tells them apart.
    std::vector<Bytes> keys;
    for (const QString &line : linesOf(text)) {
        if (!line.trimmed().isEmpty())
            keys.push_back(toBytesBinary(line).value_or(Bytes()));
    }
    return !text.contains(prose) || (keys.size() > 2 && std::ranges::is_sorted(keys));
}

Result<std::vector<Bytes>> readGetSplits(const QStringList &lines)
{
    const qsizetype count = lines.front().section(u'=', 1).trimmed().toInt() - 1;
    const auto echo =
        std::ranges::find_if(lines, [](const QString &line) { return line.startsWith(u"=> ["); });
    // The echo is the surer, since it shows where a key's spaces end. A terminal may have wrapped it.
    QStringList texts;
    if (echo != lines.end())
        texts =
            readRubyStrings(lines.mid(echo - lines.begin()).join(QString()).mid(3)).value_or(QStringList());
    if (texts.size() != count) {
        const auto ends = [](const QString &line) {
            return line.isEmpty() || line.startsWith(u"Took ") || line.startsWith(u"=> [");
        };
        texts = QStringList(lines.begin() + 1, std::find_if(lines.begin() + 1, lines.end(), ends));
    }
    if (texts.size() != count)
        return fail(Tr::tr("This announces %1 split keys, and %2 follow. Was the text cut short or wrapped?"),
                    count, texts.size());
    std::vector<Bytes> keys;
    for (const QString &text : texts) {
        RS_TRY(keys.emplace_back(), toBytesBinary(text));
    }
    return keys;
}

Splits splitsFrom(std::vector<Bytes> keys)
{
    std::ranges::sort(keys);
    return keys.empty() ? Splits() : Splits{.method = SplitMethod::Keys, .keys = std::move(keys)};
}

} // namespace rowsmith
