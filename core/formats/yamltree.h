#pragma once

#include "core/schema/origin.h"

#include <vector>

namespace rowsmith {

/// YAML with every scalar as text, and with what yaml-cpp drops: comments, quoting and exact places.
struct YamlNode
{
    enum Kind : uint8_t { Scalar, List, Map };
    enum Style : uint8_t { Plain, SingleQuoted, DoubleQuoted, Block, Flow };

    Kind kind = Scalar;
    /// Set on the children of a map.
    QString key = {};
    QString text = {};
    std::vector<YamlNode> children = {};
    Comments comments = {};

    /// For writing: the text is a number or a flag, and so needs no quotes to stay text.
    bool isBare = false;
    /// For writing, any but Plain asks for quotes.
    Style style = Plain;

    // The rest is known only of what was read.
    Place keyPlace = {};
    Place place = {};
    /// Where the text starts, if the source holds it letter for letter.
    Place textPlace = {};
    /// The comment that ends a plain scalar, which may have been meant as part of it.
    QString cutOff = {};
    bool hasHexEscape = false;
    bool isAlias = false;

    /// The child of a map that has this key, in any letter case, or null.
    const YamlNode *find(const QString &childKey) const;
    /// A key with no value.
    bool isBlank() const { return kind == Scalar && style == Plain && text.isEmpty(); }
};

struct YamlDocument
{
    /// Comments at the top of the file are above it.
    YamlNode root;
    QStringList closingComments = {};
};

/// Expands aliases, within limits. It does not judge keys.
Result<YamlDocument> readYaml(const QString &text);

/// The same document always gives the same text, and reading that gives back every scalar unchanged.
QString writeYaml(const YamlDocument &document);

} // namespace rowsmith
