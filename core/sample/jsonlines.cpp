#include "core/sample/jsonlines.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace rowsmith {
namespace {

constexpr BytesView jsonBlanks = " \t\r\n";

/// Takes the parser's events. Qt's own parser would round 18.50 and numbers of twenty digits.
// NOLINTBEGIN(readability-identifier-naming): the parser calls these by name
class JsonCollector
{
public:
    JsonLine::Row members;
    std::vector<JsonLine::Row> data;
    std::vector<Bytes> primaryKey;
    Error error;

    bool null() { return add({}); }
    bool boolean(bool value) { return add(value ? "true" : "false"); }
    bool number_integer(int64_t value) { return add(std::to_string(value)); }
    bool number_unsigned(uint64_t value) { return add(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string &written) { return add(written); }
    bool string(std::string &value) { return add(std::move(value)); }
    static bool binary(nlohmann::json::binary_t & /*value*/) { return false; }

    bool start_object(size_t /*size*/)
    {
        if (isWithin("data") && m_path.size() == 2)
            data.emplace_back();
        return descend(false);
    }
    bool start_array(size_t /*size*/) { return descend(true); }
    bool end_object() { return ascend(); }
    bool end_array() { return ascend(); }
    bool key(std::string &name)
    {
        m_path.back().key = std::move(name);
        return true;
    }

    bool parse_error(size_t position, const std::string & /*token*/,
                     const nlohmann::json::exception & /*why*/)
    {
        error = {Tr::tr("This is not JSON. Each line must hold one whole object."), {0, int(position)}};
        return false;
    }

private:
    struct Level
    {
        bool isArray;
        Bytes key = {};
    };

    bool isWithin(BytesView array) const
    {
        return m_path.size() >= 2 && m_path[0].key == array && m_path[1].isArray;
    }

    bool descend(bool isArray)
    {
        constexpr size_t deepest = 64;
        m_path.push_back({isArray});
        if (m_path.size() > deepest)
            error = {fill(Tr::tr("This is nested over %1 levels deep."), deepest)};
        else if (m_path.front().isArray)
            error = {Tr::tr("This is an array. Each line must hold one object.")};
        return error.message.isEmpty();
    }

    bool ascend()
    {
        m_path.pop_back();
        return true;
    }

    bool add(Bytes value)
    {
        if (m_path.empty()) {
            error = {Tr::tr("This is a bare value. Each line must hold one object.")};
        } else if (isWithin("data") && m_path.size() == 3 && !m_path[2].isArray) {
            data.back().emplace_back(m_path[2].key, std::move(value));
        } else if (isWithin("pkNames")) {
            primaryKey.push_back(std::move(value));
        } else if (std::ranges::none_of(m_path, &Level::isArray)) {
            Bytes name = m_path.front().key;
            for (size_t level = 1; level < m_path.size(); ++level)
                name.append(".").append(m_path[level].key);
            members.emplace_back(std::move(name), std::move(value));
        }
        return error.message.isEmpty();
    }

    std::vector<Level> m_path;
};
// NOLINTEND(readability-identifier-naming)

bool isTextInMySql(BytesView type)
{
    const QByteArray lower = QByteArray(type.data(), qsizetype(type.size())).toLower();
    constexpr std::array kinds = {"char", "text", "enum", "set(", "decimal", "numeric", "float", "double"};
    return std::ranges::any_of(kinds, [&](const char *kind) { return lower.contains(kind); });
}

/// Canal gives an ENUM as its number and a SET as its bits, where a dump has the labels.
void putLabels(std::vector<JsonLine::Row> &rows, BytesView column, BytesView type)
{
    static const QRegularExpression label(u"'((?:[^']|'')*+)'"_s);
    const bool isSet = sameWord(toText(type.substr(0, 4)), u"set(");
    if (!isSet && !sameWord(toText(type.substr(0, 5)), u"enum("))
        return;
    for (JsonLine::Row &row : rows) {
        const auto cell = std::ranges::find(row, column, &JsonLine::Row::value_type::first);
        bool isNumber = false;
        const quint64 number = cell == row.end() ? 0 : toText(cell->second).toULongLong(&isNumber);
        QStringList chosen;
        quint64 place = 0;
        for (const QRegularExpressionMatch &match : label.globalMatch(toText(type))) {
            if (isSet ? place < 64 && (number >> place & 1) == 1 : number == place + 1)
                chosen << match.captured(1).replace(u"''"_s, u"'"_s);
            ++place;
        }
        if (isNumber && (number == 0 || !chosen.isEmpty()))
            cell->second = chosen.join(u',').toStdString();
    }
}

} // namespace

bool looksLikeJsonLines(BytesView text)
{
    text.remove_prefix(std::min(text.find_first_not_of(jsonBlanks), text.size()));
    const size_t next = text.find_first_not_of(jsonBlanks, 1);
    return text.starts_with('{') && next != BytesView::npos && text[next] == '"';
}

Result<JsonLine> JsonLine::read(BytesView line)
{
    if (line.find_first_not_of(jsonBlanks) == BytesView::npos)
        return JsonLine();
    JsonCollector collected;
    if (!nlohmann::json::sax_parse(line, &collected))
        return Failure(collected.error);
    const auto member = [&](BytesView name) -> const Bytes * {
        const auto found = std::ranges::find(collected.members, name, &Row::value_type::first);
        return found == collected.members.end() ? nullptr : &found->second;
    };
    JsonLine parsed;
    if (!member("isDdl") || !member("type") || !member("table")) {
        parsed.rows.push_back(std::move(collected.members));
        return parsed;
    }
    // A DELETE's rows are those that it removes.
    if (*member("type") != "DELETE")
        parsed.rows = std::move(collected.data);
    parsed.table = (member("database") ? *member("database") : Bytes()) + '.' + *member("table");
    std::erase_if(parsed.table, isDigit);
    parsed.primaryKey = std::move(collected.primaryKey);
    constexpr BytesView typePrefix = "mysqlType.";
    for (const auto &[name, value] : collected.members) {
        if (name.starts_with(typePrefix))
            putLabels(parsed.rows, BytesView(name).substr(typePrefix.size()), value);
        if (name.starts_with(typePrefix) && isTextInMySql(value))
            parsed.textColumns.push_back(name.substr(typePrefix.size()));
        else if (name.starts_with(typePrefix)
                 && (toText(value).startsWith(u"date", Qt::CaseInsensitive)
                     || toText(value).startsWith(u"timestamp", Qt::CaseInsensitive)))
            parsed.timeColumns.push_back(name.substr(typePrefix.size()));
    }
    return parsed;
}

} // namespace rowsmith
