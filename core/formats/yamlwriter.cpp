#include "core/formats/yamltree.h"

#include <QRegularExpression>

#include <span>

// yaml-cpp's emitter leaves 001 and yes unquoted and cannot place comments, so the text is made here.
namespace rowsmith {
namespace {

constexpr qsizetype lineWidth = 110;

bool needsEscape(QChar c)
{
    return c.category() == QChar::Other_Control || c.category() == QChar::Separator_Line
        || c.category() == QChar::Separator_Paragraph || c == QChar::ByteOrderMark || c.unicode() >= 0xFFFE;
}

QString doubleQuoted(const QString &text)
{
    QString out = u"\""_s;
    for (const QChar c : text) {
        if (c == u'\n')
            out += u"\\n";
        else if (needsEscape(c))
            out += QString::asprintf("\\u%04X", c.unicode());
        else
            out += c == u'"' || c == u'\\' ? u"\\"_s + c : QString(c);
    }
    return out + u'"';
}

QString inQuotes(const QString &text)
{
    if (std::ranges::any_of(text, needsEscape))
        return doubleQuoted(text);
    return u'\'' + QString(text).replace(u'\'', u"''"_s) + u'\'';
}

QString scalar(const QString &text, bool isBare, bool inFlow)
{
    constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression words(uR"(^[\p{L}_](?:[\w./()-]|,? (?=[\w(])|:(?=\w))*+\z)"_s, unicode);
    static const QRegularExpression amount(uR"(^-?\w[\w.-]*( \w+)?\z)"_s);
    static const QRegularExpression keyword(uR"(^(null|true|false|yes|no|on|off)\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const bool breaksFlow = inFlow && (text.contains(u',') || text.contains(u':'));
    if (isBare ? text.contains(amount) : text.contains(words) && !text.contains(keyword) && !breaksFlow)
        return text;
    return inQuotes(text);
}

bool hasCommentsWithin(const YamlNode &node)
{
    return std::ranges::any_of(node.children, [](const YamlNode &child) {
        return !child.comments.isEmpty() || hasCommentsWithin(child);
    });
}

bool isListOfMaps(const YamlNode &node)
{
    return node.kind == YamlNode::List && !node.children.empty()
        && node.children.front().kind == YamlNode::Map;
}

/// Stops early once it is too long for a line.
QString flow(const YamlNode &node, bool inFlow = false)
{
    if (node.kind == YamlNode::Scalar)
        return node.style == YamlNode::Plain ? scalar(node.text, node.isBare, inFlow) : inQuotes(node.text);
    const bool isMap = node.kind == YamlNode::Map;
    QString inner;
    for (auto child = node.children.begin(); child != node.children.end() && inner.size() <= lineWidth;
         ++child) {
        if (!inner.isEmpty())
            inner += u", ";
        inner += (isMap ? scalar(child->key, false, true) + u": "_s : QString()) + flow(*child, true);
    }
    return isMap ? u'{' + inner + u'}' : u'[' + inner + u']';
}

class Writer
{
public:
    QString out;

    void comments(const QStringList &lines, const QString &indent)
    {
        for (const QString &line : lines)
            out += indent + line + u'\n';
    }

    void children(const YamlNode &node, const QString &indent)
    {
        for (const YamlNode &child : node.children) {
            comments(child.comments.above, indent);
            if (node.kind == YamlNode::Map)
                entry(child, indent, indent, child.comments.beside);
            else
                item(child, indent);
        }
    }

private:
    void line(const QString &text, const QString &beside)
    {
        out += text + (beside.isEmpty() ? QString() : u"  "_s + beside) + u'\n';
    }

    bool tryOneLine(const YamlNode &node, const QString &lead, const QString &beside)
    {
        if (hasCommentsWithin(node) || isListOfMaps(node) || std::ranges::any_of(node.children, isListOfMaps))
            return false;
        const QString text = lead + u' ' + flow(node);
        if (text.size() > lineWidth && !node.children.empty())
            return false;
        line(text, beside);
        return true;
    }

    /// \a lead is the indent, or for an item's first key the dash before it.
    void entry(const YamlNode &node, const QString &lead, const QString &indent, const QString &beside)
    {
        constexpr qsizetype longestSimpleKey = 1000;
        const QString key = scalar(node.key, false, false);
        const QString opening =
            lead + (key.toUtf8().size() > longestSimpleKey ? u"? "_s + key + u'\n' + indent : key) + u':';
        if (tryOneLine(node, opening, beside))
            return;
        line(opening, beside);
        children(node, indent + u"  "_s);
    }

    void item(const YamlNode &node, const QString &indent)
    {
        const auto isMap = [](const YamlNode &child) { return child.kind == YamlNode::Map; };
        if (std::ranges::none_of(node.children, isMap)
            && tryOneLine(node, indent + u'-', node.comments.beside))
            return;
        const QString inner = indent + u"  "_s;
        const YamlNode &first = node.children.front();
        QString beside = first.comments.beside;
        if (beside.isEmpty())
            beside = node.comments.beside;
        else if (!node.comments.beside.isEmpty())
            comments({node.comments.beside}, indent);
        comments(first.comments.above, indent);
        entry(first, indent + u"- "_s, inner, beside);
        for (const YamlNode &child : std::span(node.children).subspan(1)) {
            comments(child.comments.above, inner);
            entry(child, inner, inner, child.comments.beside);
        }
    }
};

} // namespace

QString writeYaml(const YamlDocument &document)
{
    Writer writer;
    writer.comments(document.root.comments.above, {});
    writer.children(document.root, {});
    writer.comments(document.closingComments, {});
    return writer.out;
}

} // namespace rowsmith
