#pragma once

#include "core/schema/property.h"
#include "ui/document/commands.h"

namespace rowsmith {

/// One key of the spec, tied to the item that is in focus.
struct Binding
{
    const PropertyInfo *property;
    /// Unset where there is no such item, or the key does not apply to it.
    std::function<std::optional<Value>()> get;
    std::function<Status(const Value &)> set;
};

/// Ties the keys of one kind of item to a document.
template<typename Item>
struct Binder
{
    Document &document;
    ItemKind kind;
    const Properties<Item> &properties;
    /// The item in focus, or null.
    std::function<const Item *(const Design &, const Focus &)> find;
    /// Makes the item's other keys fit one that was just changed from \a before.
    std::function<void(Item &, const Item &before, const Design &, const Focus &)> refit = {};

    /// The keys that are, or are under, each of \a keys in turn. All of them if there are none.
    std::vector<Binding> bind(const QStringList &keys = {QString()}) const
    {
        std::vector<Binding> bindings;
        for (const QString &key : keys) {
            for (const Property<Item> &property : properties) {
                if (key.isEmpty() || property.key == key || property.section() == key)
                    bindings.push_back(bindOne(property));
            }
        }
        return bindings;
    }

private:
    Binding bindOne(const Property<Item> &property) const
    {
        const auto get = [self = *this, &property]() -> std::optional<Value> {
            const Item *item = self.find(self.document.design(), self.document.focus());
            return item && property.appliesTo(*item) ? std::optional(property.get(*item)) : std::nullopt;
        };
        const auto set = [self = *this, &property](const Value &value) {
            if (property.key == u"name")
                return commands::rename(self.document, self.kind, value.text);
            return self.document.edit(fill(Tr::tr("Set %1"), property.label),
                                      [&](Design &design, Focus &focus) -> Status {
                                          // The design is the edit's own copy, so what is found in it may be
                                          // changed.
                                          auto *item = const_cast<Item *>(self.find(design, focus));
                                          if (!item)
                                              return {};
                                          const Item before = *item;
                                          RS_CHECK(property.set(*item, value));
                                          if (self.refit)
                                              self.refit(*item, before, design, focus);
                                          return dropUnused(*item, self.properties);
                                      });
        };
        return {&property, get, set};
    }
};

} // namespace rowsmith
