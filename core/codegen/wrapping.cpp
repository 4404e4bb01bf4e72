#include "core/codegen/wrapping.h"

#include "core/key/code.h"

namespace rowsmith {
namespace {

/// The places of the opening bracket, the commas and the closing bracket of the longest outermost list.
QList<qsizetype> longestList(const QString &statement)
{
    const QString bare = withoutText(statement);
    QList<qsizetype> longest;
    QList<qsizetype> current;
    int depth = 0;
    for (qsizetype at = 0; at < bare.size(); ++at) {
        if (QStringView(u"([{").contains(bare[at]) && depth++ == 0) {
            current = {at};
        } else if (bare[at] == u',' && depth == 1) {
            current << at;
        } else if (QStringView(u")]}").contains(bare[at]) && --depth == 0) {
            const qsizetype length = at - current.front();
            if (length > (longest.isEmpty() ? 1 : longest.back() - longest.front()))
                longest = current << at;
        }
    }
    return longest;
}

} // namespace

QString wrappedCode(const QString &statement, qsizetype indent, CodeStyle style)
{
    const auto line = [](qsizetype spaces, const QString &text) {
        return QString(spaces, u' ') + text + u'\n';
    };
    const QList<qsizetype> marks = indent + statement.size() > style.width && indent < style.width / 2
        ? longestList(statement)
        : QList<qsizetype>();
    if (marks.isEmpty())
        return line(indent, statement);
    const QString closing = statement.mid(marks.back());
    const QString hanging = style.closesOnOwnLine ? QString() : closing;
    const QString inside = statement.mid(marks.front() + 1, marks.back() - marks.front() - 1) + hanging;
    const qsizetype deeper = indent + 4;
    QString lines = line(indent, statement.left(marks.front() + 1));
    if (deeper + inside.size() <= style.width) {
        lines += line(deeper, inside);
    } else {
        for (qsizetype i = 1; i < marks.size(); ++i) {
            const QString argument = statement.mid(marks[i - 1] + 1, marks[i] - marks[i - 1] - 1).trimmed();
            // After a lone item, a comma could make a tuple.
            const bool hasComma = i + 1 < marks.size() || (style.closesOnOwnLine && i > 1);
            lines += wrappedCode(argument + (hasComma ? u","_s : hanging), deeper, style);
        }
    }
    return style.closesOnOwnLine ? lines + line(indent, closing) : lines;
}

QStringList wrappedProse(const QStringList &paragraphs, qsizetype width)
{
    QStringList lines;
    for (const QString &paragraph : paragraphs) {
        const QStringList words = paragraph.simplified().split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        if (!lines.isEmpty())
            lines << QString();
        lines << words.front();
        for (const QString &word : words.mid(1)) {
            if (lines.back().size() + word.size() < width)
                lines.back() += u' ' + word;
            else
                lines << word;
        }
    }
    return lines;
}

} // namespace rowsmith
