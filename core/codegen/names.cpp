#include "core/codegen/names.h"

#include "core/codegen/library.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

bool isReserved(const QString &name)
{
    static const QStringList words =
        u"abstract assert boolean break byte case catch char class const continue default do double else "
        u"enum "
        "extends false final finally float for goto if implements import instanceof int interface long "
        "native "
        "new null package private protected public return short static strictfp super switch synchronized "
        "this throw throws transient true try void volatile while yield "
        "and as async await def del elif except from global in is l lambda nonlocal not or pass raise with "
        "abs bytes dict list self str steps ranges vectors"_s.split(u' ');
    return words.contains(name) || Library::java().offers(name) || Library::python().offers(name);
}

/// Whether both Java 8 and Python take it in a name.
bool isPortable(QChar c)
{
    const bool isMark =
        c.category() == QChar::Mark_NonSpacing || c.category() == QChar::Mark_SpacingCombining;
    return (c.isLetter() || c.isDigit() || isMark) && c.unicodeVersion() <= QChar::Unicode_6_2
        && c.category() != QChar::Letter_Modifier;
}

QStringList wordsOf(const QString &name)
{
    static const QRegularExpression hump(u"(?<=[a-z0-9])(?=[A-Z])"_s);
    // Python reads names in this form, so two that differ only before it would be one.
    QString text = name.normalized(QString::NormalizationForm_KC).replace(hump, u" "_s).toLower();
    std::replace_if(text.begin(), text.end(), std::not_fn(isPortable), u' ');
    QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty() || !words.front().front().isLetter())
        words.prepend(u"the"_s);
    return words;
}

Code spelled(QStringList words)
{
    const QString snake = words.join(u'_');
    std::transform(words.begin() + 1, words.end(), words.begin() + 1, capitalised);
    return {javaEscaped(words.join(QString())), snake};
}

} // namespace

Code Namer::take(const QString &wanted)
{
    QStringList words = wordsOf(wanted);
    Code name = spelled(words);
    if (isReserved(name.java) || isReserved(name.python))
        name = spelled(words << u"value"_s);
    for (int number = 2; m_taken.contains(name.java) || m_taken.contains(name.python); ++number)
        name = spelled(words + QStringList{toText(number)});
    m_taken << name.java << name.python;
    return name;
}

Code Namer::takeAscii(const QString &wanted, const QString &fallback)
{
    static const QRegularExpression other(u"[^A-Za-z0-9]+"_s);
    constexpr qsizetype longest = 60;
    const QString ascii = QString(wanted).replace(other, u" "_s).left(longest).trimmed();
    return take(ascii.isEmpty() ? fallback : ascii);
}

QString capitalised(const QString &name)
{
    return name.isEmpty() || name[0].unicode() > 'z' ? name : name[0].toUpper() + name.mid(1);
}

} // namespace rowsmith
