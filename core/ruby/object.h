#pragma once

#include "core/base/bytes.h"
#include "core/base/integers.h"

#include <memory>

namespace rowsmith::ruby {

/// The value of an expression. As in Ruby, copies of an array or hash share its items.
struct Object
{
    enum Kind : uint8_t { Nil, Bool, Integer, Float, String, Symbol, Range, Array, Hash };

    Kind kind = Nil;
    /// Of a string: its bytes are not text, as after ".b". Of a range: it leaves out its end.
    bool flag = false;
    /// How deep its items nest.
    int depth = 0;
    Int128 integer = 0;
    double real = 0;
    Bytes bytes = {};
    /// An array's elements, a range's two ends, or a hash's keys and values in turn.
    std::shared_ptr<std::vector<Object>> items = {};
    Place place = {};

    static Object ofInteger(Int128 value) { return {.kind = Integer, .integer = value}; }
    static Object ofString(Bytes value, bool isBinary = false);
    static Object holding(Kind kind, std::vector<Object> items);

    bool isNumber() const { return kind == Integer || kind == Float; }
    bool isString(BytesView text) const { return kind == String && bytes == text; }
    /// A string as Java receives it from the shell.
    QString toJava() const;
    /// Ruby's to_s, for the kinds whose text is plain.
    Result<Object> toS() const;
    /// "a number", "a hash"…
    QString kindName() const;
};

Bytes digitsOf(Int128 value, int base = 10);

/// Keeps a short script from making huge values or taking long.
class Budget
{
public:
    Status spend(Int128 units = 1);
    Status spendBytes(Int128 bytes) { return spend((bytes / 64) + 1); }

private:
    Int128 m_spent = 0;
};

/// The elements of an array or a range.
Result<std::vector<Object>> elementsOf(const Object &list, Budget &budget, Int128 step = 1);
/// The same, with those of the arrays within it in their place.
Result<std::vector<Object>> flattened(const std::vector<Object> &items, Budget &budget);

} // namespace rowsmith::ruby
