#include "core/import/namespacecommands.h"

#include "core/schema/refusals.h"

namespace rowsmith {
namespace {

using ruby::Object;

Status checkHash(const Object &argument)
{
    if (argument.kind != Object::Hash)
        return failAt(argument.place, Tr::tr("A namespace's properties are a hash, not %1."),
                      argument.kindName());
    return {};
}

/// Unlike a table, a namespace stores an empty value.
Status setProperties(Namespace &space, const Object &hash)
{
    for (size_t i = 0; i < hash.items->size(); i += 2) {
        const Object &key = hash.items->at(i);
        if (key.kind != Object::String || hash.items->at(i + 1).kind == Object::Nil)
            return failAt(key.place, Tr::tr("A property has a string for its key, and a value."));
        RS_TRY(const Object value, hash.items->at(i + 1).toS());
        setEntry(space.properties, key.toJava(), {});
        space.properties.push_back({key.toJava(), value.toJava()});
    }
    return {};
}

} // namespace

Status createNamespace(const ShellCall &call, Catalog &catalog)
{
    if (call.name == defaultNamespace || namesOf(catalog.namespaces()).contains(call.name)) {
        // Scripts that are put together each make the namespace that they share.
        if (call.arguments.empty())
            return {};
        return fail(Tr::tr("The namespace %1 exists by now, so the shell would refuse to create it."),
                    quoted(call.name));
    }
    Namespace space{call.name};
    for (const Object &argument : call.arguments) {
        RS_CHECK(checkHash(argument));
        RS_CHECK(setProperties(space, argument));
    }
    return putNamespace(space, catalog);
}

Status alterNamespace(const ShellCall &call, Catalog &catalog)
{
    const auto known = std::ranges::find(catalog.namespaces(), call.name, &Namespace::name);
    Namespace space = known == catalog.namespaces().end() ? Namespace{call.name} : *known;
    for (const Object &argument : call.arguments) {
        RS_CHECK(checkHash(argument));
        const Object copy = Object::holding(Object::Hash, *argument.items);
        const Object method = take(copy, "METHOD").value_or(Object());
        if (method.isString("set"))
            RS_CHECK(setProperties(space, copy));
        else if (const Object key = take(copy, "NAME").value_or(Object());
                 method.isString("unset") && key.kind == Object::String)
            setEntry(space.properties, key.toJava(), {});
        else
            return failAt(
                argument.place,
                Tr::tr(
                    "alter_namespace takes METHOD => 'set' with pairs, or METHOD => 'unset' with one NAME."));
    }
    return putNamespace(space, catalog);
}

Status dropNamespace(const ShellCall &call, Catalog &catalog)
{
    std::erase_if(catalog.namespaces(), [&](const Namespace &space) { return space.name == call.name; });
    return {};
}

Status putNamespace(const Namespace &space, Catalog &catalog)
{
    if (const std::vector<Error> refusals = refusalsOf(space, catalog.target()); !refusals.empty())
        return Failure(refusals.front());
    const auto known = std::ranges::find(catalog.namespaces(), space.name, &Namespace::name);
    (known == catalog.namespaces().end() ? catalog.namespaces().emplace_back() : *known) = space;
    return {};
}

} // namespace rowsmith
