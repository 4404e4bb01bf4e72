#include "core/base/bytes.h"
#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/formats/yamlcomments.h"

#include <QRegularExpression>

#include <yaml-cpp/anchor.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace rowsmith {
namespace {

constexpr std::string_view blanks = " \t\n";

bool isBlank(char c)
{
    return blanks.find(c) != std::string_view::npos;
}

/// Builds the tree from the parser's events. Those cannot return errors, so it throws as the parser does.
class TreeBuilder : public YAML::EventHandler
{
public:
    explicit TreeBuilder(std::string_view source)
        : m_source(source)
    { }

    std::vector<YamlNode> documents;
    std::vector<SourceRange> scalars;

    Place placeOf(const YAML::Mark &mark) { return placeOf(mark.line, size_t(std::max(mark.pos, 0))); }

    void OnDocumentStart(const YAML::Mark & /*mark*/) override { }
    void OnDocumentEnd() override { }

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        // null and ~ are text like any other: "~" is a usual split key.
        for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
            const std::string_view rest = m_source.substr(std::min(size_t(mark.pos), m_source.size()));
            const char after = rest.size() > word.size() ? rest[word.size()] : '\n';
            if (rest.starts_with(word)
                && (isBlank(after) || after == ',' || after == ']' || after == '}'
                    || (after == ':' && wantsKey()))) {
                OnScalar(mark, "?", anchor, std::string(word));
                return;
            }
        }
        add({.place = m_open.empty() || !m_open.back().key ? placeOf(mark) : m_open.back().key->place},
            anchor, mark);
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        const auto known = m_anchored.find(anchor);
        if (known == m_anchored.end())
            refuse(mark, Tr::tr("An alias cannot stand within what it names."));
        YamlNode copy = copyOf(known->second, mark, m_open.size());
        copy.place = placeOf(mark);
        copy.isAlias = true;
        add(std::move(copy), YAML::NullAnchor, mark);
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        if (tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org"))
            refuse(mark, Tr::tr("YAML takes text that starts with ! for a tag. Put it in single quotes."));
        if (!isUtf8(value))
            refuse(mark, Tr::tr("This escape gives no character. Put the text in single quotes."));
        YamlNode node{.text = toText(value), .place = placeOf(mark)};
        const SourceRange range = locate(size_t(mark.pos), value, node);
        scalars.push_back(range);
        const size_t textStart = range.start + (node.style == YamlNode::Plain ? 0 : 1);
        if (node.style != YamlNode::Block
            && m_source.substr(std::min(textStart, m_source.size())).starts_with(value))
            node.textPlace = placeOf(mark.line, textStart);
        add(std::move(node), anchor, mark);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string & /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override
    {
        open(YamlNode::List, mark, anchor, style);
    }

    void OnMapStart(const YAML::Mark &mark, const std::string & /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        open(YamlNode::Map, mark, anchor, style);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open
    {
        YamlNode node;
        YAML::anchor_t anchor;
        YAML::Mark mark;
        std::optional<YamlNode> key = {};
    };

    [[noreturn]] static void refuse(const YAML::Mark &mark, const QString &message)
    {
        throw YAML::RepresentationException(mark, message.toStdString());
    }

    bool wantsKey() const
    {
        return !m_open.empty() && m_open.back().node.kind == YamlNode::Map && !m_open.back().key;
    }

    /// Columns count characters. Counting goes on from the last place, so a long line is walked once.
    Place placeOf(int line, size_t offset)
    {
        offset = std::min(offset, m_source.size());
        for (; m_counted > offset; --m_counted)
            m_column -= continuesCodePoint(m_source[m_counted - 1]) ? 0 : 1;
        if (m_column < 1) {
            m_counted = offset == 0 ? 0 : m_source.rfind('\n', offset - 1) + 1;
            m_column = 1;
        }
        for (; m_counted < offset; ++m_counted)
            m_column = m_source[m_counted] == '\n'
                ? 1
                : m_column + (continuesCodePoint(m_source[m_counted]) ? 0 : 1);
        return {line + 1, m_column};
    }

    /// Finds a scalar's extent in the source, and notes how it is written.
    SourceRange locate(size_t start, const std::string &value, YamlNode &node) const
    {
        const auto at = [&](size_t offset) { return offset < m_source.size() ? m_source[offset] : '\0'; };
        while (at(start) == '&' || at(start) == '!')
            start = std::min(m_source.find_first_not_of(blanks, m_source.find_first_of(blanks, start)),
                             m_source.size());
        const char opening = at(start);
        if (opening == '\'' || opening == '"') {
            node.style = opening == '"' ? YamlNode::DoubleQuoted : YamlNode::SingleQuoted;
            const char escape = opening == '"' ? '\\' : '\'';
            size_t end = start + 1;
            for (; end < m_source.size(); ++end) {
                if (at(end) == escape && (opening == '"' || at(end + 1) == '\''))
                    node.hasHexEscape |= at(++end) == 'x';
                else if (at(end) == opening)
                    break;
            }
            return {start, end + 1};
        }
        if (opening == '|' || opening == '>') {
            node.style = YamlNode::Block;
            start = std::min(m_source.find('\n', start), m_source.size());
        }
        // Folding changes only blanks, so the scalar ends where its other bytes run out.
        size_t end = start;
        for (auto left = std::ranges::count_if(value, std::not_fn(isBlank));
             left > 0 && end < m_source.size(); ++end)
            left -= isBlank(at(end)) ? 0 : 1;
        const size_t next = m_source.find_first_not_of(" \t", end);
        if (node.style == YamlNode::Plain && at(next) == '#')
            node.cutOff = toText(m_source.substr(next, m_source.find('\n', next) - next));
        return {start, end};
    }

    void count(const YAML::Mark &mark, size_t depth)
    {
        if (++m_nodes > limits::specNodes)
            refuse(mark,
                   fill(Tr::tr("With its aliases, the file holds more than the limit of %1 values."),
                        grouped(limits::specNodes)));
        if (depth > size_t(limits::specDepth))
            refuse(mark,
                   fill(Tr::tr("The file nests deeper than the limit of %1 levels."), limits::specDepth));
    }

    YamlNode copyOf(const YamlNode &node, const YAML::Mark &mark, size_t depth)
    {
        const auto countAll = [&](const auto &self, const YamlNode &inner, size_t level) -> void {
            count(mark, level);
            m_copiedText += inner.text.size() + inner.key.size();
            if (m_copiedText > 2 * limits::specBytes)
                refuse(mark,
                       fill(Tr::tr("With its aliases, the file is over the limit of %1."),
                            formatSize(limits::specBytes)));
            for (const YamlNode &child : inner.children)
                self(self, child, level + 1);
        };
        countAll(countAll, node, depth);
        return node;
    }

    void open(YamlNode::Kind kind, const YAML::Mark &mark, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style)
    {
        count(mark, m_open.size());
        const YamlNode::Style written = style == YAML::EmitterStyle::Flow ? YamlNode::Flow : YamlNode::Block;
        m_open.push_back({{.kind = kind, .style = written, .place = placeOf(mark)}, anchor, mark});
    }

    void close()
    {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        add(std::move(done.node), done.anchor, done.mark);
    }

    void add(YamlNode node, YAML::anchor_t anchor, const YAML::Mark &mark)
    {
        count(mark, m_open.size());
        if (anchor != YAML::NullAnchor)
            m_anchored[anchor] = copyOf(node, mark, 0);
        if (m_open.empty()) {
            documents.push_back(std::move(node));
            return;
        }
        Open &parent = m_open.back();
        if (wantsKey()) {
            if (node.kind != YamlNode::Scalar)
                refuse(mark, Tr::tr("A key must be text. If this is a template, put it in single quotes."));
            parent.key = std::move(node);
            return;
        }
        if (const std::optional<YamlNode> key = std::exchange(parent.key, {})) {
            node.key = key->text;
            node.keyPlace = key->place;
            node.hasHexEscape |= key->hasHexEscape;
        }
        parent.node.children.push_back(std::move(node));
    }

    std::string_view m_source;
    std::vector<Open> m_open;
    std::map<YAML::anchor_t, YamlNode> m_anchored;
    int64_t m_nodes = 0;
    int64_t m_copiedText = 0;
    size_t m_counted = 0;
    int m_column = 1;
};

/// The parser holds every bracket that is open before it reports the first. No text has so many, quoted or
/// not.
bool opensFarTooMany(std::string_view source)
{
    constexpr int64_t farTooMany = 100'000;
    int64_t open = 0;
    return std::ranges::any_of(source, [&](char c) {
        open = std::max<int64_t>(open + int(c == '[' || c == '{') - int(c == ']' || c == '}'), 0);
        return open > farTooMany;
    });
}

QString explain(const YAML::ParserException &error, const QString &line)
{
    static const QRegularExpression unquoted(
        uR"(\b(rowkey|template|store|column|pattern)\s*:\s*[^'"\s,]*[{\[])"_s,
        QRegularExpression::CaseInsensitiveOption);
    QString message = fill(Tr::tr("This is not valid YAML: %1."), error.msg);
    if (line.contains(unquoted) || line.contains(u"\\x"))
        return message + u' ' + Tr::tr("Put a template or a key in single quotes.");
    if (line.contains(QChar::Nbsp))
        return message + u' '
            + Tr::tr("The line has a no-break space, which YAML does not take for a space.");
    if (line.left(line.size() - line.trimmed().size()).contains(u'\t'))
        return message + u' ' + Tr::tr("Indent with spaces, not tabs.");
    return message;
}

} // namespace

const YamlNode *YamlNode::find(const QString &childKey) const
{
    const auto found =
        std::ranges::find_if(children, [&](const YamlNode &child) { return sameWord(child.key, childKey); });
    return found == children.end() ? nullptr : &*found;
}

Result<YamlDocument> readYaml(const QString &text)
{
    const QString lines = QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    // The parser takes the first for a sign of UTF-16, and the second for the end of the file.
    if (lines.contains(u'\0') || lines.contains(u'\4'))
        return failAt({1, 1}, Tr::tr("This is not a text file. Save it as UTF-8."));
    const std::string source = lines.toStdString();
    if (opensFarTooMany(source))
        return failAt({1, 1}, Tr::tr("The file nests deeper than the limit of %1 levels."),
                      limits::specDepth);
    std::istringstream stream(source);
    TreeBuilder builder(source);
    // Asking until there are no more documents would never end on a stray comma.
    constexpr size_t mostDocuments = 4;
    try {
        YAML::Parser parser(stream);
        while (builder.documents.size() < mostDocuments && parser.HandleNextDocument(builder)) { }
    } catch (const YAML::ParserException &error) {
        return failAt(builder.placeOf(error.mark),
                      explain(error, lines.section(u'\n', error.mark.line, error.mark.line)));
    } catch (const YAML::Exception &error) {
        return failAt(builder.placeOf(error.mark), toText(error.msg));
    }
    for (size_t i = 1; i < builder.documents.size(); ++i) {
        if (!builder.documents[i].isBlank() || i + 1 == mostDocuments)
            return failAt(builder.documents[i].place,
                          Tr::tr("The design ends before this, and a file holds only one."));
    }
    YamlDocument document{builder.documents.empty() ? YamlNode() : std::move(builder.documents.front())};
    attachComments(source, builder.scalars, document);
    return document;
}

} // namespace rowsmith
