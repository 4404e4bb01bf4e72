#include "core/key/recipes.h"

#include "core/key/syntax.h"

namespace rowsmith {

const std::vector<Recipe> &recipes()
{
    static const std::vector<Recipe> all = {
        {Tr::tr("Hash prefix"),
         Tr::tr("Spreads rows evenly, and a reader who knows the field can compute it."),
         u"{id | md5 | hex | left 4}"_s, Recipe::AnId, true},
        {Tr::tr("Hash bucket"), Tr::tr("Spreads rows over a few buckets, so that a scan can visit each."),
         u"{id | hashcode | mod 16 | pad 2}"_s, Recipe::AnId, true},
        {Tr::tr("Last digits"), Tr::tr("Uses the last digits of a counter as its bucket."),
         u"{id | right 3}"_s, Recipe::AnId, true},
        {Tr::tr("Random salt"), Tr::tr("Spreads writes evenly, but a reader must try every value."),
         u"{@random 10 | pad 4}"_s, Recipe::NoField, true},
        {Tr::tr("Reversed id"), Tr::tr("Puts the digits that change most first."), u"{id | reverse}"_s,
         Recipe::AnId, true},
        {Tr::tr("Newest first"), Tr::tr("Sorts later times before earlier ones."),
         u"{at | invert | binary 8}"_s, Recipe::ATime, false},
        {Tr::tr("Time bucket"), Tr::tr("The hour of a time, in four bytes, as in OpenTSDB."),
         u"{at | floor 1h | seconds | binary 4}"_s, Recipe::ATime, false},
        {Tr::tr("Phoenix salt"),
         Tr::tr("One byte from a hash of the rest of the key, as in Phoenix and HBaseWD."),
         u"{@rest | hashcode | abs | mod 16 | binary 1}"_s, Recipe::NoField, true},
    };
    return all;
}

Result<Part> partFor(const Recipe &recipe, const Template &key, const Scope &scope)
{
    RS_TRY(Template parsed, parseTemplate(recipe.text));
    Part part = std::move(parsed.parts.front());
    if (recipe.needs == Recipe::NoField)
        return part;

    const QStringList inKey = key.fields();
    const auto fits = [&](const FieldType &field) {
        return (field.type == ValueType::Time) == (recipe.needs == Recipe::ATime);
    };
    const auto rank = [&](const FieldType &field) {
        return std::pair(!fits(field), size_t(inKey.indexOf(field.name)));
    };
    const auto best = std::ranges::min_element(scope.fields, {}, rank);
    if (best == scope.fields.end() || !fits(*best)) {
        return fail(recipe.needs == Recipe::ATime
                        ? Tr::tr("%1 needs a time field. Add one under Fields.")
                        : Tr::tr("%1 needs a field that is not a time. Add one under Fields."),
                    recipe.name);
    }
    part.field = best->name;
    return part;
}

} // namespace rowsmith
