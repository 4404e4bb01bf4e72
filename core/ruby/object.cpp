#include "core/ruby/object.h"

#include "core/base/limits.h"

#include <QLocale>

namespace rowsmith::ruby {
namespace {

/// How many bytes at the start of \a bytes are a character, or the start of one, to Java's UTF-8 decoder.
size_t sequenceLength(BytesView bytes)
{
    const auto lead = uint8_t(bytes[0]);
    if (lead < 0xC2 || lead > 0xF4)
        return 1;
    const size_t wanted = 2 + size_t(lead >= 0xE0) + size_t(lead >= 0xF0);
    const auto second = uint8_t(bytes.size() > 1 ? bytes[1] : 0);
    if ((lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second > 0x8F))
        return 1;
    size_t length = 1;
    while (length < std::min(wanted, bytes.size()) && continuesCodePoint(bytes[length]))
        ++length;
    return length;
}

/// The first and last of the digits or letters that \a c is among.
std::optional<std::pair<char, char>> runOf(char c)
{
    for (const auto &run : {std::pair('0', '9'), std::pair('a', 'z'), std::pair('A', 'Z')}) {
        if (c >= run.first && c <= run.second)
            return run;
    }
    return {};
}

Result<std::vector<Object>> stringsBetween(Bytes text, const Bytes &last, Budget &budget)
{
    const auto isPlainNumber = [](const Bytes &digits) {
        return !digits.empty() && std::ranges::all_of(digits, isDigit)
            && (digits.size() == 1 || digits[0] != '0');
    };
    const bool isSingle = text.size() == 1 && last.size() == 1 && uint8_t(text[0] | last[0]) < 0x80;
    const bool counts = isPlainNumber(text) && isPlainNumber(last);
    const auto alike = [](char a, char b) { return runOf(a) && runOf(a) == runOf(b); };
    if (!isSingle && !counts && (text.empty() || !std::ranges::equal(text, last, alike)))
        return fail(Tr::tr("Rowsmith reads a range of strings only if both ends have the same form."));
    std::vector<Object> strings;
    while (std::pair(text.size(), BytesView(text)) <= std::pair(last.size(), BytesView(last))) {
        RS_CHECK(budget.spendBytes(Int128(text.size())));
        strings.push_back(Object::ofString(text));
        size_t i = text.size();
        for (; !isSingle && i > 0 && text[i - 1] == runOf(text[i - 1])->second; --i)
            text[i - 1] = runOf(text[i - 1])->first;
        if (i == 0)
            text.insert(text.begin(), '1');
        else
            ++text[i - 1];
    }
    return strings;
}

} // namespace

Object Object::ofString(Bytes value, bool isBinary)
{
    return {.kind = String, .flag = isBinary, .bytes = std::move(value)};
}

Object Object::holding(Kind kind, std::vector<Object> items)
{
    const int deepest = items.empty() ? 0 : std::ranges::max_element(items, {}, &Object::depth)->depth;
    return {
        .kind = kind, .depth = deepest + 1, .items = std::make_shared<std::vector<Object>>(std::move(items))};
}

QString Object::toJava() const
{
    if (flag)
        return QString::fromLatin1(bytes.data(), qsizetype(bytes.size()));
    // A split key keeps a byte for each replacement character, so there must be as many as Java makes.
    QString text;
    for (BytesView rest = bytes; !rest.empty();) {
        const BytesView sequence = rest.substr(0, sequenceLength(rest));
        if (uint8_t(sequence[0]) < 0x80)
            text += QLatin1Char(sequence[0]);
        else if (sequence == "\xEF\xBB\xBF")
            text += QChar::ByteOrderMark;
        else
            text += isUtf8(sequence) ? toText(sequence) : QString(QChar::ReplacementCharacter);
        rest.remove_prefix(sequence.size());
    }
    return text;
}

Result<Object> Object::toS() const
{
    switch (kind) {
    case Nil:
    case Symbol:
    case String:
        return ofString(bytes, flag);
    case Bool:
        return ofString(integer != 0 ? "true" : "false");
    case Integer:
        return ofString(digitsOf(integer));
    case Float:
        // Beyond these, Ruby writes an exponent.
        if (real == 0 || (std::abs(real) >= 1e-4 && std::abs(real) < 1e15)) {
            const Bytes digits = QByteArray::number(real, 'f', QLocale::FloatingPointShortest).toStdString();
            return ofString(digits.find('.') == Bytes::npos ? digits + ".0" : digits);
        }
        [[fallthrough]];
    default:
        return fail(Tr::tr("Rowsmith does not work out the text of %1."), kindName());
    }
}

QString Object::kindName() const
{
    const QStringList names = {
        u"nil"_s,           Tr::tr("true or false"), Tr::tr("a number"), Tr::tr("a decimal"),
        Tr::tr("a string"), Tr::tr("a symbol"),      Tr::tr("a range"),  Tr::tr("an array"),
        Tr::tr("a hash")};
    return names.at(kind);
}

Bytes digitsOf(Int128 value, int base)
{
    constexpr std::string_view symbols = "0123456789abcdefghijklmnopqrstuvwxyz";
    Bytes digits;
    UInt128 rest = value < 0 ? -UInt128(value) : UInt128(value);
    do {
        digits += symbols[size_t(rest % UInt128(base))];
        rest /= UInt128(base);
    } while (rest > 0);
    if (value < 0)
        digits += '-';
    std::ranges::reverse(digits);
    return digits;
}

Status Budget::spend(Int128 units)
{
    if (units > limits::scriptValues - m_spent)
        return fail(Tr::tr("This would take the script over the limit of %1 values."),
                    grouped(limits::scriptValues));
    m_spent += units;
    return {};
}

Result<std::vector<Object>> elementsOf(const Object &list, Budget &budget, Int128 step)
{
    if (list.kind == Object::Array) {
        for (const Object &item : *list.items)
            RS_CHECK(budget.spendBytes(Int128(item.bytes.size())));
        return *list.items;
    }
    if (list.kind != Object::Range)
        return fail(Tr::tr("An array or a range belongs here, not %1."), list.kindName());
    const Object &first = list.items->front();
    const Object &last = list.items->back();
    std::vector<Object> elements;
    if (first.kind == Object::String) {
        RS_TRY(std::vector<Object> all, stringsBetween(first.bytes, last.bytes, budget));
        if (list.flag && !all.empty())
            all.pop_back();
        for (Int128 i = 0; i < std::ssize(all); i += step)
            elements.push_back(std::move(all[size_t(i)]));
        return elements;
    }
    const Int128 span = last.integer - first.integer - (list.flag ? 1 : 0);
    const Int128 count = span < 0 ? 0 : (span / step) + 1;
    RS_CHECK(budget.spend(count));
    elements.reserve(size_t(count));
    for (Int128 i = 0; i < count; ++i)
        elements.push_back(Object::ofInteger(first.integer + (i * step)));
    return elements;
}

Result<std::vector<Object>> flattened(const std::vector<Object> &items, Budget &budget)
{
    std::vector<Object> all;
    for (const Object &item : items) {
        RS_CHECK(budget.spendBytes(Int128(item.bytes.size())));
        if (item.kind == Object::Array) {
            RS_TRY(std::vector<Object> inner, flattened(*item.items, budget));
            std::ranges::move(inner, std::back_inserter(all));
        } else {
            all.push_back(item);
        }
    }
    return all;
}

} // namespace rowsmith::ruby
