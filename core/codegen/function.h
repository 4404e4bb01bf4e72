#pragma once

#include "core/codegen/names.h"
#include "core/key/program.h"

namespace rowsmith {

struct Variable
{
    Code name;
    Code type;
};

/// A public function of exported code, as it is being written.
struct Function
{
    Code name;
    Code returns;
    QStringList doc;
    /// Knows the names of the fields, and gives those of local variables.
    Namer locals;
    std::vector<Variable> parameters = {};
    std::vector<Code> body = {};

    /// Gives the variable's name.
    Code define(const QString &wanted, const QString &javaType, const Code &value);
    void finish(const Code &result);
};

/// An expression, with its type in a template. A time is its milliseconds.
struct Typed
{
    Code code;
    ValueType type;

    /// Of a variable as users pass it.
    static Typed passed(const Code &name, ValueType type);

    Typed after(std::span<const Step> steps) const;
    Code asBytes() const;
};

/// As users pass it.
Code codeType(ValueType type);
/// A value as users pass it. Unset if it is missing, unwieldy, or a time that Python cannot hold.
std::optional<Code> codeLiteral(const Column &values, size_t row);
Code lambda(const Code &parameter, const Code &result);

/// The bytes of \a parts, which hold no @random. \a names are those of the variables for the scope's fields.
Code bytesOfParts(std::span<const Part> parts, const Scope &scope, const std::vector<Code> &names,
                  Function &function);

} // namespace rowsmith
