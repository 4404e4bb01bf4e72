#pragma once

#include "core/base/bytes.h"

#include <vector>

namespace rowsmith {

/// Where something stands in a template's text.
struct TextSpan
{
    qsizetype start = 0;
    qsizetype end = 0;
};

/// One use of a step. StepType says what it does and which arguments it takes.
struct Step
{
    QString name;
    std::vector<int64_t> numbers = {};
    /// The quoted argument, of the steps that have one. Empty if it was left out.
    Bytes text = {};
    Aside<TextSpan> span = {};
    bool operator==(const Step &) const = default;
};

enum class Source : uint8_t { Literal, Field, Random, Rest };

struct Part
{
    Source source = Source::Literal;
    Bytes literal = {};
    QString field = {};
    /// The N of "@random N".
    int64_t bound = 0;
    std::vector<Step> steps = {};
    Aside<TextSpan> span = {};
    bool operator==(const Part &) const = default;

    static Part ofLiteral(Bytes bytes);
    static Part ofField(QString name);
    bool isLiteral() const { return source == Source::Literal; }
};

/// How a row key, a qualifier or a cell's value is made from a row's fields.
struct Template
{
    std::vector<Part> parts;
    bool operator==(const Template &) const = default;

    bool isEmpty() const { return parts.empty(); }
    bool isConstant() const;
    /// The fields that it reads, each once.
    QStringList fields() const;
    void renameField(const QString &from, const QString &to);
    /// Joins neighbouring literals and drops empty ones, as writing the text and reading it back would.
    void normalise();
};

/// Letters of any script, digits and "_".
bool isNameCharacter(char32_t c);
bool isFieldName(const QString &name);

} // namespace rowsmith
