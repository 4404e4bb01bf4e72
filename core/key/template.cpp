#include "core/key/template.h"

namespace rowsmith {

Part Part::ofLiteral(Bytes bytes)
{
    return {.source = Source::Literal, .literal = std::move(bytes)};
}

Part Part::ofField(QString name)
{
    return {.source = Source::Field, .field = std::move(name)};
}

bool Template::isConstant() const
{
    return std::ranges::all_of(parts, &Part::isLiteral);
}

QStringList Template::fields() const
{
    QStringList names;
    for (const Part &part : parts) {
        if (part.source == Source::Field && !names.contains(part.field))
            names << part.field;
    }
    return names;
}

void Template::renameField(const QString &from, const QString &to)
{
    for (Part &part : parts) {
        if (part.source == Source::Field && part.field == from)
            part.field = to;
    }
}

void Template::normalise()
{
    std::vector<Part> joined;
    for (Part &part : parts) {
        if (part.isLiteral() && !joined.empty() && joined.back().isLiteral())
            joined.back().literal += part.literal;
        else if (!part.isLiteral() || !part.literal.empty())
            joined.push_back(std::move(part));
    }
    parts = std::move(joined);
}

bool isNameCharacter(char32_t c)
{
    // Marks are how many scripts write their vowels.
    return c == '_' || QChar::isLetterOrNumber(c) || QChar::isMark(c);
}

bool isFieldName(const QString &name)
{
    return !name.isEmpty() && std::ranges::all_of(name.toUcs4(), isNameCharacter);
}

} // namespace rowsmith
