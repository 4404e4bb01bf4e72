#pragma once

#include "core/schema/property.h"

#include <QWidget>

namespace rowsmith {

/// What an editor needs to know beyond its own value.
struct EditorContext
{
    QStringList fields;
    HBaseVersion target = HBaseVersion::V26;
};

/// The widget that fits one key of the spec, and how to show a value in it.
struct ValueEditor
{
    QWidget *widget = nullptr;
    std::function<void(const Value &, const EditorContext &)> show;
};

/// \a commit is called when the user has given a new value.
ValueEditor editorFor(const PropertyInfo &property, const std::function<void(const Value &)> &commit);

} // namespace rowsmith
