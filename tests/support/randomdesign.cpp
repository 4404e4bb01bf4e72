#include "tests/support/randomdesign.h"

#include "core/key/syntax.h"
#include "core/schema/edits.h"
#include "core/schema/property.h"
#include "core/schema/validate.h"

namespace rowsmith::test {
namespace {

QString textFor(const PropertyInfo &property, const Scope &scope, Random &random)
{
    switch (property.kind) {
    case PropertyInfo::Amount:
        return random.pick(QStringList{"1", "2", "7", "30", "-5", "0.5", "4096", "90s", "180d", "forever",
                                       "64 KiB", "2GB", "2027-03-01 08:00"});
    case PropertyInfo::Flag:
        return random.pick(QStringList{"true", "False"});
    case PropertyInfo::Choice:
        return random.pick(property.choices);
    case PropertyInfo::FieldName:
    case PropertyInfo::FieldNames:
        return random.pick(scope.fields).name;
    case PropertyInfo::CodeList:
        return escapeBytes(random.bytes(4));
    case PropertyInfo::Code:
        return random.pick(QStringList{printTemplate(random.keyTemplate(scope)),
                                       "d:" + printTemplate(random.keyTemplate(scope)), "[a-f]{2,5} #x",
                                       escapeBytes(random.bytes(3))});
    default:
        return property.key == "time_zone" ? "America/New_York" : random.awkwardText();
    }
}

template<typename Item>
Status setAny(Item &item, const Properties<Item> &properties, const Scope &scope, Random &random)
{
    const Property<Item> property = random.pick(properties);
    Value value;
    if (!property.hasEntries())
        value.text = textFor(property, scope, random);
    for (size_t count = property.hasEntries() ? random.below(4) : 0; count > 0; --count) {
        Entry &entry = value.entries.emplace_back(
            Entry{property.key == "accept" ? "sizing" : textFor(property, scope, random)});
        if (property.kind == PropertyInfo::Map)
            entry.value = random.awkwardText();
        else if (property.kind == PropertyInfo::Weights && random.oneIn(3))
            entry.value = "2.5";
    }
    const Item before = item;
    RS_CHECK(property.set(item, value));
    if constexpr (std::is_same_v<Item, Field>)
        refitField(item, before, {});
    if constexpr (std::is_same_v<Item, Table>) {
        if (item.splits.method == SplitMethod::Range && before.splits.method != SplitMethod::Range)
            item.splits = {SplitMethod::Range, 5, {}, "\1", "z"};
        if (item.rollover.every && !before.rollover.every)
            item.rollover.by = random.pick(item.fields).name;
    }
    return dropUnused(item, properties);
}

} // namespace

Bytes Random::bytes(size_t longest)
{
    Bytes made(below(longest) + 1, '\0');
    for (char &byte : made)
        byte = oneIn(2) ? char(below(256)) : pick(BytesView("a0#{}|\\\"' ~"));
    return made;
}

QString Random::awkwardText()
{
    static const QStringList pieces = {
        "a",    "plain words", "001",    "no",     "null",   "~",  "1e3",  " ",        "\n",
        "\t",   "#",           " # x",   ": ",     ",",      "'",  "\"",   "\\",       "\\x41",
        "#{1}", "<b>",         "%1",     "[",      "]",      "{",  "}",    "- ",       "? ",
        "&a",   "*a",          "!",      "|",      ">",      "@",  "---",  "/",        "订单",
        "😀",   "é",           "\u00A0", "\u0085", "\u2028", "\r", "\x01", "coding: x"};
    QString text;
    for (size_t count = below(3) + 1; count > 0; --count)
        text += pick(pieces);
    return text;
}

Step Random::step()
{
    const StepType &type = *findStep(pick(stepNames()));
    Step made = parseStep(type.example).value();
    for (size_t i = 0; i < made.numbers.size(); ++i) {
        const Parameter &parameter = type.parameters[i];
        made.numbers[i] =
            std::clamp(oneIn(8) && parameter.least < 0 ? int64_t(m_engine()) : int64_t(below(20)),
                       parameter.least, parameter.most);
    }
    if (type.name == "padright" && oneIn(2))
        made.text = bytes(1);
    if (type.name == "date")
        made.text = pick(std::vector<Bytes>{"yyyy-MM-dd'T'HH:mm", "yyDDD|\"'{}'", "yyyy年MM月", "ssSSS"});
    return made;
}

Template Random::keyTemplate(const Scope &scope)
{
    Template made;
    for (size_t parts = below(4) + 1; parts > 0; --parts) {
        Part part = Part::ofField(pick(scope.fields).name);
        if (oneIn(4))
            part = Part::ofLiteral(oneIn(2) ? bytes(3) : awkwardText().toStdString());
        else if (oneIn(6))
            part = oneIn(2) ? Part{.source = Source::Rest}
                            : Part{.source = Source::Random, .bound = int64_t(below(100)) + 1};
        for (size_t steps = part.isLiteral() ? 0 : below(6); steps > 0; --steps) {
            part.steps.push_back(step());
            if (!KeyProgram::compile({{part}}, scope))
                part.steps.pop_back();
        }
        made.parts.push_back(part);
    }
    made.normalise();
    return made;
}

bool Random::mutate(Design &design)
{
    Design changed = design;
    Table &table = changed.tables[below(changed.tables.size())];
    const Scope scope = changed.scopeOf(table).value();
    const auto setIn = [&](auto &items, const auto &properties) {
        return items.empty() ? Status() : setAny(items[below(items.size())], properties, scope, *this);
    };
    const std::vector<std::function<Status()>> changes = {
        [&] { return setAny(changed, designProperties(), scope, *this); },
        [&] { return setIn(changed.namespaces, namespaceProperties()); },
        [&] { return setAny(table, tableProperties(), scope, *this); },
        [&] { return setAny(table, tableProperties(), scope, *this); },
        [&] { return setIn(table.fields, fieldProperties()); },
        [&] { return setIn(table.fields, fieldProperties()); },
        [&] { return setIn(table.families, familyProperties()); },
        [&] { return setIn(table.indexes, indexProperties()); },
        [&] { return setIn(table.queries, queryProperties()); },
    };
    if (!pick(changes)() || !validate(changed))
        return false;
    design = std::move(changed);
    return true;
}

Design Random::design()
{
    Design made;
    if (oneIn(2))
        made.namespaces.push_back({"app"});
    for (size_t tables = below(2) + 1; tables > 0; --tables) {
        made.tables.push_back(newTable(made));
        Table &table = made.tables.back();
        table.fields.push_back(newField(table));
        table.families.push_back(newFamily(table));
        table.rowkey = keyTemplate(made.scopeOf(table).value());
        if (oneIn(2))
            table.indexes.push_back(newIndex(made, table));
        if (oneIn(2))
            table.queries.emplace_back().name = "q";
    }
    for (size_t changes = below(150); changes > 0; --changes)
        mutate(made);
    return made;
}

} // namespace rowsmith::test
