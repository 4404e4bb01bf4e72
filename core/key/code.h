#pragma once

#include "core/base/bytes.h"

#include <vector>

namespace rowsmith {

/// One piece of exported source, in both languages. What builds it is then written once.
struct Code
{
    QString java;
    QString python;
    bool operator==(const Code &) const = default;

    static Code same(const QString &text) { return {text, text}; }
    static Code number(int64_t value);
    /// For a place where Java needs a long.
    static Code longNumber(int64_t value);
    /// All ASCII, so that it means the same in any source encoding.
    static Code text(const QString &value);
    static Code bytes(BytesView value);
    static Code truth(bool value);
    static Code none() { return {u"null"_s, u"None"_s}; }
    static Code joined(const std::vector<Code> &items, const QString &separator = u", "_s);
    /// Of a helper, by its Java name. Its Python name is that in snake case.
    static Code call(const QString &name, const std::vector<Code> &arguments);

    Code operator+(const Code &more) const { return {java + more.java, python + more.python}; }
    /// With %1, %2... replaced in one pass, and brackets around those that are operands and need them.
    Code with(const std::vector<Code> &arguments) const;
};

/// \a text with \\uXXXX for each character that is not printable ASCII.
QString javaEscaped(const QString &text);

/// \a source with each character of its strings and comments replaced by "~", so that the rest can be
/// searched.
QString withoutText(const QString &source);

} // namespace rowsmith
