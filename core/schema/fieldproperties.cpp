#include "core/base/limits.h"
#include "core/schema/propertykit.h"

namespace rowsmith {
namespace {

Condition<Field> with(Generator generator)
{
    return {u"values: "_s + generatorNames().at(int(generator)),
            [generator](const Field &field) { return field.generator() == generator; }};
}

bool isPooled(const Field &field)
{
    return field.pool.has_value();
}

} // namespace

const QStringList &generatorNames()
{
    static const QStringList names = {u"counter"_s, u"clock"_s,     u"uniform"_s, u"choice"_s, u"pattern"_s,
                                      u"uuid"_s,    u"snowflake"_s, u"blob"_s,    u"derived"_s};
    return names;
}

const Properties<Field> &fieldProperties()
{
    using enum Generator;
    using namespace codecs;
    static const Properties<Field> all = {
        nameProperty<Field>(Tr::tr("Letters, digits and _. Templates refer to the field by it.")),
        property({.key = u"type"_s,
                  .label = Tr::tr("Type"),
                  .help = Tr::tr("An int has 64 bits and a sign. A time is milliseconds since 1970."),
                  .always = true},
                 &Field::type, choice<ValueType>(typeNames())),
        property({u"values"_s, Tr::tr("Values"),
                  Tr::tr("Where its values come from. Automatic: the sample file, or else by type."),
                  Tr::tr("automatic")},
                 &Field::values, optional(choice<Generator>(generatorNames()))),
        property({u"start"_s, Tr::tr("Start"), Tr::tr("The counter's value for the first row.")},
                 &Field::start, integer(), with(Counter)),
        property({u"step"_s, Tr::tr("Step"), Tr::tr("What each row adds to the counter.")}, &Field::step,
                 integer(), with(Counter)),
        property({u"lag"_s, Tr::tr("Lag"),
                  Tr::tr("The clock is behind the row's arrival by a random delay up to this.")},
                 &Field::lag, duration(), with(Clock)),
        property({u"min"_s, Tr::tr("Least"), Tr::tr("The least uniform value, included."),
                  Tr::tr("1, or the workload's start")},
                 &Field::min, text(PropertyInfo::Amount), with(Uniform)),
        property({u"max"_s, Tr::tr("Greatest"), Tr::tr("The greatest uniform value, included."),
                  Tr::tr("1000000, or the workload's end")},
                 &Field::max, text(PropertyInfo::Amount), with(Uniform)),
        property({u"of"_s, Tr::tr("Choices"),
                  Tr::tr("The values to choose from, with weights if some are more common.")},
                 &Field::choices, entries(PropertyInfo::Weights), with(Choice)),
        property({u"pattern"_s, Tr::tr("Pattern"),
                  Tr::tr("Literals, classes and counts, as in 1[3-9][0-9]{9} or [a-z]{3,8}.")},
                 &Field::pattern, text(PropertyInfo::Code), with(Pattern)),
        property(
            {u"workers"_s, Tr::tr("Workers"), Tr::tr("The machines that hand out snowflake ids, in turn.")},
            &Field::workers, integer(1, 1024), with(Snowflake)),
        property({u"size"_s, Tr::tr("Size"), Tr::tr("How many random bytes, or letters, a blob has.")},
                 &Field::size, size(0, limits::cellBytes), with(Blob)),
        property(
            {u"template"_s, Tr::tr("Template"), Tr::tr("How a derived value is made from other fields.")},
            &Field::derivation, keyTemplate(), with(Derived)),
        property({u"pool"_s, Tr::tr("Pool"),
                  Tr::tr("Limits it to so many different values: a million users, 8,000 hosts."),
                  Tr::tr("no limit")},
                 &Field::pool, optional(integer(1, limits::pool))),
        property({u"skew"_s, Tr::tr("Skew"),
                  Tr::tr("How much more popular some of the pool are: 0 is even, 1 is Zipf's law.")},
                 &Field::skew, number(0, 10),
                 {Tr::tr("a pool that is not in_turn"),
                  [](const Field &field) { return isPooled(field) && !field.inTurn; }}),
        property({u"in_turn"_s, Tr::tr("In turn"), Tr::tr("Takes the pool in rotation, as sensors report.")},
                 &Field::inTurn, flag(), {u"pool"_s, isPooled}),
        property(
            {u"per"_s, Tr::tr("Per"),
             Tr::tr("Ties it to another field's value: a user's phone, or with a pool of 3 a user's cards.")},
            &Field::per, text(PropertyInfo::FieldName)),
        property({u"column"_s, Tr::tr("Column"),
                  Tr::tr("The cell that stores it, as in d:name. c:{card_no} makes a column for each card."),
                  Tr::tr("not stored")},
                 &Field::column, optional(cellAddress())),
        property(rare({u"store"_s, Tr::tr("Stored as"),
                       Tr::tr("A template for the cell's bytes, as in {amount | binary 8}."),
                       Tr::tr("the value")}),
                 &Field::store, keyTemplate(),
                 {u"column"_s, [](const Field &field) { return field.column.has_value(); }}),
        property(rare({u"header"_s, Tr::tr("Header"),
                       Tr::tr("The column of the sample file to read it from."), Tr::tr("its name")}),
                 &Field::header, text()),
        property(rare({u"format"_s, Tr::tr("Date format"),
                       Tr::tr("How the sample file spells a time, where that is ambiguous: dd/MM/yyyy, "
                              "MM/dd/yyyy, seconds, milliseconds.")}),
                 &Field::format, text(),
                 {u"type: time"_s, [](const Field &field) { return field.type == ValueType::Time; }}),
        property(rare({u"seed"_s, Tr::tr("Seed"), Tr::tr("Another seed gives other random values."),
                       Tr::tr("its name")}),
                 &Field::seed, text()),
        descriptionProperty<Field>(),
    };
    return all;
}

} // namespace rowsmith
