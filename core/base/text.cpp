#include "core/base/text.h"

#include <QLocale>

#include <algorithm>
#include <numeric>
#include <vector>

namespace rowsmith {
namespace {

constexpr qsizetype longestQuote = 60;

qsizetype editDistance(const QString &a, const QString &b)
{
    std::vector<qsizetype> row(size_t(b.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const qsizetype replace = diagonal + (letter == b[qsizetype(j) - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString grouped(int64_t number)
{
    return QLocale(QLocale::English).toString(qlonglong(number));
}

QString quoted(const QString &text)
{
    QString shown = text.size() > longestQuote ? text.left(longestQuote) + u"..."_s : text;
    for (QChar &letter : shown) {
        if (letter.category() == QChar::Other_Control)
            letter = u' ';
    }
    return u'"' + shown + u'"';
}

QString didYouMean(const QString &word, const QStringList &candidates)
{
    if (candidates.isEmpty())
        return {};
    const QString typed = word.left(longestQuote).toLower();
    const auto distance = [&](const QString &candidate) {
        const QString known = candidate.toLower();
        // A word that was cut short or lengthened is nearer than its edits suggest.
        const bool related = typed.size() > 2 && (known.contains(typed) || typed.startsWith(known));
        return std::min(editDistance(typed, known), related ? qsizetype(2) : longestQuote);
    };
    return u' ' + fill(Tr::tr("Did you mean %1?"), quoted(std::ranges::min(candidates, {}, distance)));
}

QString uniqueName(const QString &wanted, const QStringList &taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + toText(number);
    return name;
}

std::string_view trimmed(std::string_view text)
{
    const auto blank = [](char c) { return c == ' ' || c == '\t'; };
    while (!text.empty() && blank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && blank(text.back()))
        text.remove_suffix(1);
    return text;
}

} // namespace rowsmith
