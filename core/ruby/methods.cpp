#include "core/ruby/methods.h"

#include <QRegularExpression>

#include <cmath>

namespace rowsmith::ruby {
namespace {

using Arguments = std::span<const Object>;
/// Nothing, if there is no such method for these arguments.
using Answer = std::optional<Result<Object>>;

bool takes(Arguments arguments, std::initializer_list<Object::Kind> kinds)
{
    return std::ranges::equal(arguments, kinds, {}, &Object::kind);
}

bool isAscii(BytesView bytes)
{
    return std::ranges::all_of(bytes, [](char c) { return uint8_t(c) < 0x80; });
}

Object arrayOf(std::vector<Object> items)
{
    return Object::holding(Object::Array, std::move(items));
}

Object rangeOf(const Object &first, const Object &last, bool leavesOutEnd)
{
    Object range = Object::holding(Object::Range, {first, last});
    range.flag = leavesOutEnd;
    return range;
}

double realOf(const Object &number)
{
    return number.kind == Object::Float ? number.real : double(number.integer);
}

/// Ruby's numbers have no bound. These have room for 2**64 times any count of regions.
constexpr double largestNumber = 0x1p110;

Answer arithmetic(const Object &left, const QString &sign, const Object &right)
{
    const double x = realOf(left);
    const double y = realOf(right);
    const std::map<QString, double> estimates = {{u"+"_s, x + y},
                                                 {u"-"_s, x - y},
                                                 {u"*"_s, x * y},
                                                 {u"/"_s, y == 0 ? NAN : x / y},
                                                 {u"%"_s, y == 0 ? NAN : x - (y * std::floor(x / y))},
                                                 {u"**"_s, y < 0 ? NAN : std::pow(x, y)},
                                                 {u"<<"_s, y < 0 || y > 110 ? NAN : x * std::exp2(y)},
                                                 {u">>"_s, y < 0 || y > 110 ? NAN : x}};
    const auto estimate = estimates.find(sign);
    if (estimate == estimates.end())
        return {};
    if (std::isnan(estimate->second) || std::abs(estimate->second) > largestNumber
        || (sign == u"**" && y > 110))
        return fail(Tr::tr("This divides by zero, or makes a number too large to work out."));
    if (left.kind == Object::Float || right.kind == Object::Float)
        return sign == u"<<" || sign == u">>" ? Answer()
                                              : Object{.kind = Object::Float, .real = estimate->second};

    const Int128 a = left.integer;
    const Int128 b = right.integer;
    if (sign == u"/" || sign == u"%") {
        const Int128 quotient = (a / b) - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
        return Object::ofInteger(sign == u"/" ? quotient : a - (quotient * b));
    }
    if (sign == u"**") {
        Int128 power = 1;
        for (Int128 i = 0; i < b; ++i)
            power *= a;
        return Object::ofInteger(power);
    }
    if (sign == u"<<" || sign == u">>")
        return Object::ofInteger(sign == u"<<" ? a << int(b) : a >> int(b));
    return Object::ofInteger(sign == u"*" ? a * b : a + (sign == u"+" ? b : -b));
}

Answer numberMethod(const Object &self, const QString &name, Arguments arguments, Budget &budget)
{
    if (name == u"-@")
        return arithmetic(Object::ofInteger(0), u"-"_s, self);
    if (name == u"to_i" && arguments.empty() && std::abs(self.real) < largestNumber)
        return self.kind == Object::Float ? Object::ofInteger(Int128(self.real)) : self;
    if (self.kind == Object::Integer) {
        const bool takesNumber = takes(arguments, {Object::Integer});
        if (name == u"to_s" && takesNumber && arguments[0].integer >= 2 && arguments[0].integer <= 36)
            return Object::ofString(digitsOf(self.integer, int(arguments[0].integer)));
        if (name == u"chr" && arguments.empty() && self.integer >= 0 && self.integer < 256)
            return Object::ofString(Bytes(1, char(self.integer)), true);
        if (name == u"times" && arguments.empty())
            return elementsOf(rangeOf(Object::ofInteger(0), self, true), budget).map(arrayOf);
        if (name == u"upto" && takesNumber)
            return elementsOf(rangeOf(self, arguments[0], false), budget).map(arrayOf);
        if (name == u"step" && takes(arguments, {Object::Integer, Object::Integer})
            && arguments[1].integer > 0)
            return elementsOf(rangeOf(self, arguments[0], false), budget, arguments[1].integer).map(arrayOf);
    }
    return arguments.size() == 1 && arguments[0].isNumber() ? arithmetic(self, name, arguments[0]) : Answer();
}

Result<Bytes> repeated(BytesView bytes, Int128 length, Budget &budget)
{
    RS_CHECK(budget.spendBytes(std::max<Int128>(length, 0)));
    Bytes made;
    for (size_t i = 0; !bytes.empty() && Int128(i) < length; ++i)
        made += bytes[i % bytes.size()];
    return made;
}

Answer stringMethod(const Object &self, const QString &name, Arguments arguments, Budget &budget)
{
    const auto alike = [&](const Bytes &bytes) { return Object::ofString(bytes, self.flag); };
    if (name == u"+" && takes(arguments, {Object::String})) {
        Object text = self;
        return append(text, arguments[0]).map([&] { return text; });
    }
    if (name == u"*" && takes(arguments, {Object::Integer}) && arguments[0].integer >= 0
        && arguments[0].integer < INT32_MAX)
        return repeated(self.bytes, arguments[0].integer * Int128(self.bytes.size()), budget).map(alike);
    if (name == u"%" && arguments.size() == 1)
        return formatted(
            self, arguments[0].kind == Object::Array ? Arguments(*arguments[0].items) : arguments, budget);
    if (name == u"b" && arguments.empty())
        return Object::ofString(self.bytes, true);
    if (!isAscii(self.bytes))
        return {};

    const QByteArray text = QByteArray::fromStdString(self.bytes);
    if ((name == u"upcase" || name == u"downcase") && arguments.empty())
        return alike((name == u"upcase" ? text.toUpper() : text.toLower()).toStdString());
    if (name == u"reverse" && arguments.empty())
        return alike(Bytes(self.bytes.rbegin(), self.bytes.rend()));
    const bool hasFiller = takes(arguments, {Object::Integer, Object::String}) && isAscii(arguments[1].bytes);
    if ((name == u"rjust" || name == u"ljust") && (hasFiller || takes(arguments, {Object::Integer}))) {
        return repeated(hasFiller ? arguments[1].bytes : " ", arguments[0].integer - text.size(), budget)
            .map([&](const Bytes &filler) {
                return alike(name == u"rjust" ? filler + self.bytes : self.bytes + filler);
            });
    }
    return {};
}

Result<Object> joinedWith(const std::vector<Object> &items, const Object &separator, Budget &budget)
{
    RS_TRY(const std::vector<Object> all, flattened(items, budget));
    Object text = Object::ofString({});
    for (const Object &item : all) {
        RS_TRY(const Object piece, item.toS());
        RS_CHECK(budget.spendBytes(Int128(separator.bytes.size())));
        if (&item != all.data())
            RS_CHECK(append(text, separator));
        RS_CHECK(append(text, piece));
    }
    return text;
}

/// [n].pack with one big-endian whole number.
Answer packed(const std::vector<Object> &items, const Bytes &directive)
{
    static const std::map<Bytes, size_t> widths = {{"C", 1}, {"c", 1},  {"n", 2},  {"s>", 2}, {"S>", 2},
                                                   {"N", 4}, {"l>", 4}, {"L>", 4}, {"q>", 8}, {"Q>", 8}};
    const auto width = widths.find(directive);
    if (width == widths.end() || !takes(items, {Object::Integer}))
        return {};
    Bytes bytes;
    for (size_t i = width->second; i-- > 0;)
        bytes += char(items[0].integer >> (8 * i));
    return Object::ofString(bytes, true);
}

Answer listMethod(const Object &self, const QString &name, Arguments arguments, Budget &budget)
{
    const bool isArray = self.kind == Object::Array;
    const Int128 number = takes(arguments, {Object::Integer}) ? arguments[0].integer : -1;
    if (name == u"step" && !isArray && number > 0)
        return elementsOf(self, budget, number).map(arrayOf);
    if (name == u"[]" && isArray && number >= 0 && number < std::ssize(*self.items))
        return self.items->at(size_t(number));
    RS_TRY(std::vector<Object> items, elementsOf(self, budget));
    if (name == u"to_a" && arguments.empty())
        return arrayOf(std::move(items));
    if (name == u"drop" && number >= 0)
        return arrayOf({items.begin() + ptrdiff_t(std::min<Int128>(number, std::ssize(items))), items.end()});
    if (!isArray)
        return {};
    if ((name == u"size" || name == u"length") && arguments.empty())
        return Object::ofInteger(std::ssize(items));
    if (name == u"flatten" && arguments.empty())
        return flattened(items, budget).map(arrayOf);
    if (name == u"join" && (arguments.empty() || takes(arguments, {Object::String})))
        return joinedWith(items, arguments.empty() ? Object::ofString({}) : arguments[0], budget);
    if (name == u"pack" && takes(arguments, {Object::String}))
        return packed(items, arguments[0].bytes);
    if (name == u"+" && takes(arguments, {Object::Array})) {
        RS_TRY(std::vector<Object> more, elementsOf(arguments[0], budget));
        std::ranges::move(more, std::back_inserter(items));
        return arrayOf(std::move(items));
    }
    return {};
}

/// One %… of a format.
Result<Object> converted(const QRegularExpressionMatch &directive, const Object &value)
{
    const QStringView flags = directive.capturedView(1);
    const QChar type = directive.capturedView(4).front();
    const bool hasPrecision = directive.capturedLength(3) > 0;
    const int precision = directive.capturedView(3).toInt();
    const qsizetype width = directive.capturedView(2).toInt();
    QByteArray text;
    if (type == u's') {
        RS_TRY(const Object string, value.toS());
        if (!isAscii(string.bytes))
            return width == 0 && !hasPrecision ? Result<Object>(string)
                                               : fail(Tr::tr("Rowsmith pads and cuts only ASCII strings."));
        text =
            QByteArray::fromStdString(string.bytes.substr(0, hasPrecision ? size_t(precision) : Bytes::npos));
    } else if (value.kind != Object::Integer || (value.integer < 0 && type != u'd' && type != u'i')
               || (type == u'c' && value.integer > 127)) {
        return fail(Tr::tr("Rowsmith does not work out %1 of this value."), directive.captured());
    } else if (type == u'c') {
        text = QByteArray(1, char(value.integer));
    } else {
        const int base = std::array{10, 10, 16, 16, 8, 2}.at(size_t(QStringView(u"dixXob").indexOf(type)));
        const QByteArray plus = flags.contains(u'+') ? "+" : "";
        const QByteArray sign = value.integer < 0 ? "-" : plus;
        const bool fillsWithZeros = flags.contains(u'0') && !flags.contains(u'-') && !hasPrecision;
        text = QByteArray::fromStdString(digitsOf(value.integer, base)).mid(value.integer < 0 ? 1 : 0);
        text = sign + text.rightJustified(fillsWithZeros ? width - sign.size() : precision, '0');
        text = type == u'X' ? text.toUpper() : text;
    }
    return Object::ofString(
        (flags.contains(u'-') ? text.leftJustified(width) : text.rightJustified(width)).toStdString());
}

} // namespace

Result<Object> callMethod(const Object &self, const QString &name, Arguments arguments, Budget &budget)
{
    if (name == u"to_s" && arguments.empty())
        return self.toS();
    if ((name == u"dup" || name == u"clone") && arguments.empty() && self.kind == Object::Hash)
        return budget.spend(std::ssize(*self.items)).map([&] {
            return Object::holding(Object::Hash, *self.items);
        });
    const bool hasEnds =
        (self.kind == Object::Integer || self.kind == Object::String) && takes(arguments, {self.kind});
    if (name.startsWith(u"..") && hasEnds)
        return rangeOf(self, arguments[0], name == u"...");
    Answer answer;
    if (self.isNumber())
        answer = numberMethod(self, name, arguments, budget);
    else if (self.kind == Object::String)
        answer = stringMethod(self, name, arguments, budget);
    else if (self.kind == Object::Array || self.kind == Object::Range)
        answer = listMethod(self, name, arguments, budget);
    return answer ? std::move(*answer)
                  : fail(Tr::tr("Rowsmith does not work out %1 of %2."), quoted(name), self.kindName());
}

Result<Object> formatted(const Object &format, Arguments arguments, Budget &budget)
{
    static const QRegularExpression directive(uR"(%([-+0]*)(\d{0,4})(?:\.(\d{1,4}))?([sdixXobc%]))"_s);
    if (format.kind != Object::String)
        return fail(Tr::tr("A format is a string, not %1."), format.kindName());
    const QString pattern = QString::fromLatin1(format.bytes.data(), qsizetype(format.bytes.size()));
    Object text = Object::ofString({});
    size_t used = 0;
    for (qsizetype at = 0;;) {
        const qsizetype next = pattern.indexOf(u'%', at);
        RS_CHECK(append(
            text,
            Object::ofString(format.bytes.substr(size_t(at), next < 0 ? Bytes::npos : size_t(next - at)),
                             format.flag)));
        if (next < 0)
            return text;
        const QRegularExpressionMatch match = directive.match(pattern.mid(next, 16));
        const bool isPercent = match.capturedView() == u"%%";
        if (match.capturedStart() != 0
            || (!isPercent && (used == arguments.size() || match.capturedView(4) == u"%")))
            return fail(Tr::tr("This format lacks a value, or has a % that Rowsmith does not read."));
        RS_TRY(const Object piece, isPercent ? Object::ofString("%") : converted(match, arguments[used++]));
        RS_CHECK(budget.spendBytes(Int128(piece.bytes.size())));
        RS_CHECK(append(text, piece));
        at = next + match.capturedLength();
    }
}

Status append(Object &text, const Object &more)
{
    if (text.flag != more.flag && !isAscii(more.bytes)) {
        if (!isAscii(text.bytes))
            return fail(Tr::tr("Ruby would refuse to join these bytes to text that is not ASCII."));
        text.flag = more.flag;
    }
    text.bytes += more.bytes;
    return {};
}

} // namespace rowsmith::ruby
