#include "core/sample/cellreader.h"

#include <QRegularExpression>

#include <charconv>

namespace rowsmith {
namespace {

std::optional<int64_t> readPlainInteger(BytesView text)
{
    int64_t value = 0;
    const std::from_chars_result end = std::from_chars(text.data(), text.data() + text.size(), value);
    if (end.ec != std::errc() || end.ptr != text.data() + text.size())
        return {};
    return value;
}

/// Digits in threes with \a mark between them, without the marks.
std::optional<Bytes> withoutThousands(BytesView digits, BytesView mark)
{
    const size_t lead = digits.find(mark);
    if (lead < 1 || lead > 3 || digits.front() == '0')
        return {};
    Bytes plain(digits.substr(0, lead));
    for (digits.remove_prefix(lead); digits.starts_with(mark) && digits.size() >= mark.size() + 3;
         digits.remove_prefix(mark.size() + 3))
        plain += digits.substr(mark.size(), 3);
    return digits.empty() ? std::optional(plain) : std::nullopt;
}

/// As spreadsheets write whole numbers: +5, 33.0, 1,234,567. Where a mark could be a decimal point, as in
/// 1.500, there is no answer.
std::optional<int64_t> readDecoratedInteger(BytesView text, char delimiter)
{
    Bytes sign;
    if (text.starts_with('-') || text.starts_with("\u2212"))
        sign = "-";
    if (!sign.empty() || text.starts_with('+'))
        text.remove_prefix(text.starts_with("\u2212") ? 3 : 1);
    const size_t point = text.find_last_of(".,");
    const bool hadDecimals = point != BytesView::npos && text.size() - point != 4
        && text.find_first_not_of('0', point + 1) == BytesView::npos;
    if (hadDecimals)
        text = text.substr(0, point);
    if (text.empty() || !isDigit(text.front()))
        return {};
    for (const BytesView mark : {",", ".", " ", "'", "\u2019", "\u00A0", "\u202F"}) {
        const bool couldBeDecimal = !hadDecimals && text.find(mark) == text.rfind(mark)
            && (mark == "." || (mark == "," && delimiter != ','));
        if (const std::optional<Bytes> plain = couldBeDecimal ? std::nullopt : withoutThousands(text, mark))
            return readPlainInteger(sign + *plain);
    }
    return readPlainInteger(sign + Bytes(text));
}

bool meansNoNumber(BytesView word)
{
    constexpr std::array<BytesView, 10> words = {"",   "NULL", "\\N",  "null", "Null",
                                                 "NA", "N/A",  "#N/A", "NaN",  "None"};
    return std::ranges::find(words, word) != words.end();
}

/// 1.23457E+11, which is what a spreadsheet saves of an id of twelve digits or more.
bool isRoundedId(BytesView cell)
{
    static const QRegularExpression rounded(uR"(^[1-9]([.,][0-9]{1,5})?E\+(1[1-9]|[23][0-9])$)"_s);
    return cell.size() >= 5 && cell[cell.size() - 3] == '+' && toText(cell).contains(rounded);
}

void appendUnescaped(BytesView cell, Strings &out)
{
    // As mysql --binary-as-hex writes it.
    if (cell.size() > 2 && cell.size() % 2 == 0 && cell.starts_with("0x")
        && std::ranges::all_of(cell.substr(2), [](char c) { return hexValue(uint8_t(c)) >= 0; })) {
        out.append(
            QByteArray::fromHex(QByteArray(cell.data() + 2, qsizetype(cell.size() - 2))).toStdString());
        return;
    }
    char *end = out.claim(cell.size());
    while (!cell.empty()) {
        const bool escape = cell.starts_with("\\x") && cell.size() >= 4 && hexValue(uint8_t(cell[2])) >= 0
            && hexValue(uint8_t(cell[3])) >= 0;
        *end++ = escape ? char((hexValue(uint8_t(cell[2])) * 16) + hexValue(uint8_t(cell[3]))) : cell[0];
        cell.remove_prefix(escape ? 4 : 1);
    }
    out.commit(end);
}

} // namespace

bool CellReader::append(BytesView cell, int64_t line, Column &out)
{
    if (type == ValueType::Text && spellsNull && isRoundedId(cell)) {
        out.appendMissing();
        return false;
    }
    if (!isNumeric(type)) {
        if (cell.empty() || (spellsNull && (cell == "NULL" || cell == "\\N")))
            out.appendMissing();
        else if (type == ValueType::Text)
            out.strings.append(cell);
        else
            appendUnescaped(cell, out.strings);
        return true;
    }
    cell = trimmed(cell);
    std::optional<int64_t> value = type == ValueType::Time ? times.read(cell, line) : readPlainInteger(cell);
    if (!value && type == ValueType::Int)
        value = readDecoratedInteger(cell, delimiter);
    if (value)
        out.numbers.push_back(*value);
    else
        out.appendMissing();
    return value || meansNoNumber(cell);
}

QString CellReader::complaint(BytesView cell) const
{
    static const QRegularExpression rounded(uR"(^-?[0-9]([.,][0-9]+)?[eE]\+?[0-9]+$)"_s);
    static const QRegularExpression tooLong(uR"(^-?[0-9]{19,}$)"_s);
    static const QRegularExpression ambiguous(uR"(^-?[0-9]{1,3}[.,][0-9]{3}$)"_s);
    const QString text = toText(trimmed(cell));
    QString pattern = Tr::tr("%1 is not a whole number");
    if (text.contains(rounded))
        pattern = Tr::tr("%1 was rounded by a spreadsheet, which lost its digits; save that column as text");
    else if (type == ValueType::Time)
        pattern = Tr::tr("%1 is not a time, or needs the field's format to say how it is spelled");
    else if (text.contains(tooLong))
        pattern = Tr::tr("%1 does not fit in 64 bits; make the field text");
    else if (text.contains(ambiguous))
        pattern = Tr::tr("%1 could have decimals or a thousands mark; save numbers without marks");
    return fill(pattern, quoted(text));
}

} // namespace rowsmith
