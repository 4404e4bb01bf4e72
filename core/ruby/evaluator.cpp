#include "core/ruby/evaluator.h"

#include "core/base/limits.h"
#include "core/ruby/methods.h"

namespace rowsmith::ruby {

Result<Object> Evaluator::evaluate(const Node &node)
{
    Result<Object> value = valueOf(node);
    if (value && value->depth > limits::scriptDepth)
        value = fail(Tr::tr("This nests deeper than the limit of %1."), limits::scriptDepth);
    // What is written out costs no more than the script's own length.
    if (value && node.kind != Node::Literal)
        value = m_budget.spendBytes(Int128(value->bytes.size())).map([&] { return std::move(*value); });
    if (value)
        value->place = node.place;
    else if (value.error().place.line == 0)
        value.error().place = node.place;
    return value;
}

Result<std::vector<Object>> Evaluator::evaluateAll(std::span<const Node> nodes)
{
    std::vector<Object> values;
    values.reserve(nodes.size());
    for (const Node &node : nodes) {
        RS_TRY(values.emplace_back(), evaluate(node));
    }
    return values;
}

void Evaluator::forget(const QString &name, int64_t line)
{
    m_variables.insert(name, fail(Tr::tr("%1 depends on line %2, which was not understood."), name, line));
}

void Evaluator::link(const QString &name, const QString &other)
{
    const auto canChange = [&](const QString &each) {
        return holdsValue(each) && !m_variables[each]->isNumber();
    };
    if (canChange(name) && canChange(other)) {
        m_links[name] << other;
        m_links[other] << name;
    }
}

void Evaluator::forgetValue(const QString &name, int64_t line)
{
    for (QStringList names = {name}; !names.isEmpty();) {
        const QString next = names.takeLast();
        forget(next, line);
        names << m_links.take(next);
    }
}

Result<Object> Evaluator::valueOf(const Node &node)
{
    switch (node.kind) {
    case Node::Literal:
        return node.value;
    case Node::Name:
        return lookUp(node.name);
    case Node::Text:
        return joined(node);
    case Node::Hash:
        return hashOf(node);
    case Node::Assignment:
    case Node::Block:
        return fail(Tr::tr("Rowsmith does not follow loops, or assignments within a command."));
    case Node::Function:
        if (node.name != u"sprintf" && node.name != u"format")
            return fail(Tr::tr("%1 is not a command or function that Rowsmith knows."), quoted(node.name));
        break;
    case Node::Method:
        // What is not set may well be a class or a command, which the shell would not refuse.
        if (const Node &self = node.children.front(); self.kind == Node::Name && !knows(self.name)
            && (node.name[0].isLetter() || node.name == u"[]") && !lookUp(self.name))
            return fail(Tr::tr("Rowsmith does not work out %1 of %2."), quoted(node.name), self.name);
        if (node.children.back().kind == Node::Block && (node.name == u"map" || node.name == u"collect"))
            return mapped(node);
        break;
    case Node::Array:
        break;
    }
    RS_TRY(std::vector<Object> values, evaluateAll(node.children));
    if (node.kind == Node::Array)
        return Object::holding(Object::Array, std::move(values));
    if (values.empty())
        return fail(Tr::tr("%1 needs a format."), node.name);
    const std::span<const Object> arguments = std::span(values).subspan(1);
    return node.kind == Node::Function ? formatted(values[0], arguments, m_budget)
                                       : callMethod(values[0], node.name, arguments, m_budget);
}

Result<Object> Evaluator::lookUp(const QString &name)
{
    if (const auto known = m_variables.constFind(name); known != m_variables.constEnd())
        return *known;
    if (name[0].isUpper() && m_constants)
        return m_constants(name);
    return fail(Tr::tr("%1 is not set, so the shell would refuse this. Should it be in quotes?"),
                quoted(name));
}

Result<Object> Evaluator::joined(const Node &node)
{
    Object text = Object::ofString({});
    for (const Node &child : node.children) {
        RS_TRY(const Object value, evaluate(child));
        RS_TRY(const Object piece, value.toS());
        RS_CHECK(m_budget.spendBytes(Int128(piece.bytes.size())));
        RS_CHECK(append(text, piece));
    }
    return text;
}

Result<Object> Evaluator::hashOf(const Node &node)
{
    RS_TRY(std::vector<Object> values, evaluateAll(node.children));
    std::vector<Object> pairs;
    std::map<std::pair<Object::Kind, Bytes>, size_t> places;
    for (size_t i = 0; i < values.size(); i += 2) {
        if (values[i].kind != Object::String && values[i].kind != Object::Symbol)
            return failAt(values[i].place, Tr::tr("A key is a string, not %1."), values[i].kindName());
        const auto [known, isNew] = places.try_emplace({values[i].kind, values[i].bytes}, pairs.size());
        if (isNew) {
            pairs.insert(pairs.end(), {values[i], values[i + 1]});
        } else {
            pairs[known->second + 1] = values[i + 1];
            repeatedKeys.push_back(values[i]);
        }
    }
    return Object::holding(Object::Hash, std::move(pairs));
}

Result<Object> Evaluator::mapped(const Node &node)
{
    RS_TRY(const Object list, evaluate(node.children.front()));
    RS_TRY(std::vector<Object> elements, elementsOf(list, m_budget));
    const Node &block = node.children.back();
    const std::optional<Result<Object>> hidden =
        knows(block.name) ? std::optional(m_variables.take(block.name)) : std::nullopt;
    Result<Object> value;
    for (auto element = elements.begin(); value && element != elements.end(); ++element) {
        assign(block.name, *element);
        value = evaluate(block.children.front());
        if (const Status spent = m_budget.spendBytes(value ? Int128(value->bytes.size()) : 0); !spent)
            value = Failure(spent.error());
        *element = value.value_or(Object());
    }
    m_variables.remove(block.name);
    if (hidden)
        m_variables.insert(block.name, *hidden);
    RS_CHECK(value);
    return Object::holding(Object::Array, std::move(elements));
}

} // namespace rowsmith::ruby
