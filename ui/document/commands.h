#pragma once

#include "ui/document/document.h"

// What the outline, the menus and the lists do to the item of some kind that is in focus.
namespace rowsmith::commands {

Status addNamespace(Document &document);
Status addTable(Document &document);
Status addIndex(Document &document);
Status addFamily(Document &document);
Status addField(Document &document);
Status addQuery(Document &document);

/// Puts \a table in place of the one in focus. It was made from \a base, and is refused if that has changed.
Status replaceTable(Document &document, const QString &label, const Design &base, const Table &table);

bool canDuplicate(const Document &document, ItemKind kind);
Status duplicate(Document &document, ItemKind kind);

bool canRemove(const Document &document, ItemKind kind);
Status remove(Document &document, ItemKind kind);
/// What else remove() would change, to tell the user. Empty if nothing.
QString sideEffectOfRemoving(const Document &document, ItemKind kind);

/// \a direction is −1 for up and 1 for down.
bool canMove(const Document &document, ItemKind kind, int direction);
Status move(Document &document, ItemKind kind, int direction);

/// Whatever refers to the item follows.
Status rename(Document &document, ItemKind kind, const QString &name);

} // namespace rowsmith::commands
