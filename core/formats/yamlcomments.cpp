#include "core/formats/yamlcomments.h"

namespace rowsmith {
namespace {

struct Holder
{
    int64_t line;
    YamlNode *node;
    /// An item such as "- name: x", whose line is also its first key's.
    bool opensBlock;
};

void listHolders(YamlNode &parent, std::vector<Holder> &holders)
{
    for (YamlNode &child : parent.children) {
        const bool isItem = parent.kind == YamlNode::List;
        holders.push_back(
            {isItem ? child.place.line : child.keyPlace.line, &child,
             isItem && child.kind == YamlNode::Map && child.style == YamlNode::Block && !child.isAlias});
        if (!child.isAlias)
            listHolders(child, holders);
    }
}

void attach(const QString &comment, int64_t line, bool isAlone, const std::vector<Holder> &holders,
            YamlDocument &document)
{
    const auto next = std::ranges::upper_bound(holders, line, {}, &Holder::line);
    if (next == holders.begin()) {
        document.root.comments.above << comment;
        return;
    }
    if (!isAlone) {
        auto owner = std::ranges::lower_bound(holders, std::prev(next)->line, {}, &Holder::line);
        if (owner->opensBlock && std::next(owner) != next)
            ++owner;
        if (owner->node->comments.beside.isEmpty()) {
            owner->node->comments.beside = comment;
            return;
        }
    }
    (next == holders.end() ? document.closingComments : next->node->comments.above) << comment;
}

} // namespace

void attachComments(std::string_view source, const std::vector<SourceRange> &scalars, YamlDocument &document)
{
    std::vector<Holder> holders;
    listHolders(document.root, holders);
    auto scalar = scalars.begin();
    int64_t line = 1;
    bool isAlone = true;
    for (size_t at = 0; at < source.size(); ++at) {
        while (scalar != scalars.end() && scalar->end <= at)
            ++scalar;
        if (source[at] == '\n') {
            ++line;
            isAlone = true;
        } else if (source[at] == '#' && (scalar == scalars.end() || at < scalar->start)) {
            const size_t end = std::min(source.find('\n', at), source.size());
            attach(toText(source.substr(at, end - at)).trimmed(), line, isAlone, holders, document);
            at = end - 1;
        } else if (source[at] != ' ' && source[at] != '\t') {
            isAlone = false;
        }
    }
}

} // namespace rowsmith
