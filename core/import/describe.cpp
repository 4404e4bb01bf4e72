#include "core/import/describe.h"

#include "core/base/limits.h"
#include "core/import/attributes.h"
#include "core/import/namespacecommands.h"
#include "core/import/splitkeys.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

/// The lines as one text, with the place where each began.
struct Unwrapped
{
    /// These stand for the spaces that a cut line may have lost, and for the end of a line that was not cut.
    static constexpr QChar lostSpace = u'\x1F';
    static constexpr QChar lineEnd = u'\n';

    Unwrapped(const QStringList &lines, int64_t firstLine)
        : firstLine(firstLine)
    {
        constexpr qsizetype mostLost = 3;
        const qsizetype width = std::ranges::max(lines, {}, &QString::size).size();
        for (const QString &line : lines) {
            starts.push_back(text.size());
            text += line;
            const qsizetype gap = width - line.size();
            text += gap > mostLost ? QString(lineEnd) : QString(gap, lostSpace);
        }
    }

    Place placeOf(qsizetype at) const
    {
        const auto line = std::ranges::upper_bound(starts, at) - 1;
        return {firstLine + (line - starts.begin()), int(at - *line) + 1};
    }

    QString text;
    std::vector<qsizetype> starts;
    int64_t firstLine;
};

/// One "KEY => 'value'", and where it stood.
struct Pair
{
    QString key;
    QString value;
    /// METADATA, CONFIGURATION or nothing.
    QString map;
    bool isBare = true;
    Place place;
};

/// Outside quotes, a cut may fall anywhere, so blanks mean nothing there. Braces are not counted, since
/// HBase 1.x leaves one open.
class PairReader
{
public:
    explicit PairReader(const Unwrapped &source)
        : m_source(source)
        , m_text(source.text)
    { }

    Result<std::vector<Pair>> read()
    {
        std::vector<Pair> pairs;
        QString map;
        bool isClosed = true;
        while (skipBlanks(m_at) < m_text.size()) {
            if (accept(u"}")) {
                isClosed = map.isEmpty();
                map.clear();
            } else if (!accept(u"{") && !accept(u",")) {
                isClosed = false;
                Pair pair{.map = map, .place = m_source.placeOf(skipBlanks(m_at))};
                RS_CHECK(readKey(pair));
                if (accept(u"{")) {
                    map = pair.key == u"TABLE_ATTRIBUTES" ? QString() : pair.key;
                } else {
                    RS_CHECK(readValue(pair));
                    pairs.push_back(std::move(pair));
                }
            }
        }
        if (!isClosed)
            return cutShort();
        return pairs;
    }

private:
    static bool isBlank(QChar c) { return c.isSpace() || c == Unwrapped::lostSpace; }

    qsizetype skipBlanks(qsizetype at) const
    {
        while (at < m_text.size() && isBlank(m_text[at]))
            ++at;
        return at;
    }

    /// The place after \a signs, if they come next.
    std::optional<qsizetype> after(qsizetype at, QStringView signs) const
    {
        for (const QChar c : signs) {
            at = skipBlanks(at);
            if (at == m_text.size() || m_text[at] != c)
                return {};
            ++at;
        }
        return at;
    }

    bool accept(QStringView signs)
    {
        const std::optional<qsizetype> end = after(m_at, signs);
        m_at = end.value_or(m_at);
        return end.has_value();
    }

    qsizetype endOfBareKey(qsizetype at) const
    {
        while (at < m_text.size()
               && (isBlank(m_text[at]) || m_text[at].isLetterOrNumber()
                   || QStringView(u"_$.-").contains(m_text[at])))
            ++at;
        return at;
    }

    Failure cutShort() const
    {
        return failAt(m_source.placeOf(std::min(skipBlanks(m_at), m_text.size() - 1)),
                      Tr::tr("This describe output is cut short or damaged here."));
    }

    /// An apostrophe inside is not escaped, so the closing quote is known by what follows it.
    Result<QString> readQuoted(const std::function<bool(qsizetype)> &closes)
    {
        qsizetype end = m_text.indexOf(u'\'', m_at);
        while (end >= 0 && !closes(end + 1))
            end = m_text.indexOf(u'\'', end + 1);
        if (end < 0)
            return cutShort();
        const qsizetype first = std::exchange(m_at, end + 1);
        return m_text.mid(first, end - first).replace(Unwrapped::lostSpace, u' ');
    }

    Status readKey(Pair &pair)
    {
        pair.isBare = !accept(u"'");
        if (pair.isBare) {
            const qsizetype first = std::exchange(m_at, endOfBareKey(m_at));
            pair.key = m_text.mid(first, m_at - first).removeIf(isBlank);
        } else {
            RS_TRY(pair.key, readQuoted([&](qsizetype at) { return after(at, u"=>").has_value(); }));
            pair.key.remove(Unwrapped::lineEnd);
        }
        return !pair.key.isEmpty() && accept(u"=>") ? Status() : cutShort();
    }

    Status readValue(Pair &pair)
    {
        if (!accept(u"'"))
            return cutShort();
        RS_TRY(pair.value, readQuoted([&](qsizetype at) {
                   const std::optional<qsizetype> next = after(at, u",");
                   if (!next)
                       return after(at, u"}").has_value();
                   return after(endOfBareKey(*next), u"=>")
                       || (!pair.map.isEmpty() && after(*next, u"'") && !after(*next, u"''"));
               }));
        return {};
    }

    const Unwrapped &m_source;
    const QString &m_text;
    qsizetype m_at = 0;
};

/// HBase 0.94 prints a second column, with whether the table is enabled.
QStringList withoutSecondColumn(QStringList lines)
{
    static const QRegularExpression heading(uR"(^DESCRIPTION +ENABLED)"_s);
    if (!lines.front().contains(heading))
        return lines;
    const qsizetype width = lines.front().indexOf(u"ENABLED") - 2;
    lines.front().clear();
    for (QString &line : lines)
        line = line.mid(1, width);
    return lines;
}

/// Blanks out the lines and words around the descriptors, and gives the table's name.
QString takeHeadings(QStringList &lines, QString name)
{
    static const QRegularExpression state(uR"(^Table (\S+) is (EN|DIS)ABLED)"_s);
    static const QRegularExpression named(uR"(^'?([^\s',{}]+)'?(\s*$|, ))"_s);
    bool isHeading = true;
    for (QString &line : lines) {
        const QRegularExpressionMatch match =
            line.startsWith(u"Table ") ? state.match(line) : named.match(line);
        if (line.startsWith(u"COLUMN FAMILIES DESCRIPTION") || line.startsWith(u"DESCRIPTION")) {
            line.clear();
        } else if (isHeading && match.hasMatch()) {
            name = match.captured(1);
            line.replace(0, match.capturedLength(), QString(match.capturedLength(), u' '));
        }
        isHeading = isHeading && !line.contains(u'{');
    }
    return name;
}

QString unescaped(const QString &value)
{
    const bool isPlain = std::ranges::all_of(value, [](QChar c) { return c.unicode() < 0x80; });
    const Result<Bytes> bytes = toBytesBinary(value);
    return isPlain && bytes && isUtf8(*bytes) ? toText(*bytes) : value;
}

Status store(const Pair &pair, Attributes attributes, bool isFamily, HBaseVersion target)
{
    const bool isConfiguration = pair.map == u"CONFIGURATION";
    // Only here is a line break printed as it is.
    if (isConfiguration && isFamily)
        return attributes.store(true, pair.key, pair.value);
    QString value = unescaped(QString(pair.value).remove(Unwrapped::lineEnd));
    if (const Setting *setting = attributes.findSetting(pair.key)) {
        value = describedValue(*setting, value);
        const QString stored = setting->parse(value).value_or(value);
        if (isFamily && setting->isDefault(stored))
            return {};
        if (const QString lack = setting->versionsFor(stored).lack(pair.key + u' ' + stored, target);
            !lack.isEmpty())
            return fail(lack);
    }
    return attributes.store(isConfiguration, pair.key, value);
}

} // namespace

Status readDescribe(const QStringList &given, int64_t firstLine, const QString &name, Catalog &catalog)
{
    static const QRegularExpression count(uR"(^\s*(\d+) row\(s\))"_s);
    QStringList lines = given;
    const QRegularExpressionMatch counted = count.match(lines.back());
    if (counted.hasMatch())
        lines.back().clear();
    lines = withoutSecondColumn(lines);
    const bool countsFamilies = counted.hasMatch() && !given.front().startsWith(u"DESCRIPTION");

    Table table;
    table.name = takeHeadings(lines, name);
    if (table.name.isEmpty())
        return fail(Tr::tr(
            "These families come without their table's name. Include the line \"Table … is ENABLED\"."));
    RS_TRY(const std::vector<Pair> pairs, PairReader(Unwrapped(lines, firstLine)).read());
    if (std::ssize(pairs) > 20 * limits::importedEntries)
        return fail(Tr::tr("The table is over the limit of %1 settings."),
                    grouped(20 * limits::importedEntries));
    for (const Pair &pair : pairs) {
        const bool isFamily = !table.families.empty();
        if (pair.key == u"NAME" && pair.map.isEmpty()) {
            table.families.push_back({QString(pair.value).remove(Unwrapped::lineEnd)});
        } else if (const Status stored =
                       store(pair, isFamily ? Attributes(table.families.back()) : Attributes(table), isFamily,
                             catalog.target());
                   !stored) {
            catalog.leaveOut(pair.place, Tr::tr("%1 The setting is left out."), stored.error().message);
        }
    }
    if (countsFamilies && counted.captured(1).toInt() != std::ssize(table.families))
        return fail(Tr::tr("The output counts %1 families, and shows %2."), counted.captured(1),
                    table.families.size());
    RS_CHECK(catalog.checkValid(table));
    // What the web UI shows is one line, and never has a count.
    if (counted.hasMatch() || given.front().startsWith(u'\''))
        catalog.uncounted.remove(TableName(table.name).full());
    else
        catalog.uncounted.insert(TableName(table.name).full(), {{}, {firstLine, 1}, catalog.file});
    catalog.putDescribed(std::move(table));
    return {};
}

Status readDescribedNamespace(const QStringList &given, Catalog &catalog)
{
    QStringList lines = given.mid(1);
    lines.removeIf([](const QString &line) { return line.contains(u" row(s)"); });
    lines << QString();
    RS_TRY(const std::vector<Pair> pairs,
           PairReader(Unwrapped(lines, 0)).read().map_error([](const Error &error) {
               return Error{error.message};
           }));
    if (pairs.empty() || pairs.front().key != u"NAME")
        return fail(Tr::tr("This describe output is cut short or damaged here."));
    Namespace space{pairs.front().value};
    for (const Pair &pair : std::span(pairs).subspan(1))
        setEntry(space.properties, pair.key, pair.value);
    return putNamespace(space, catalog);
}

} // namespace rowsmith
