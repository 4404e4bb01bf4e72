#include "tests/hbase/changes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowsmith::test {
namespace {

const QStringList itemColumns = {"id", "kind", "code", "note", "made"};
constexpr qsizetype mostItems = 12;

} // namespace

bool ChangingTable::isTaken(const QString &column, const QJsonValue &value) const
{
    return (column == "id" || column == "code") && !value.isNull()
        && std::ranges::any_of(m_rows, [&](const QJsonObject &row) { return row[column] == value; });
}

QJsonObject ChangingTable::altered(QJsonObject row, bool isNew)
{
    for (const QString &column : itemColumns) {
        if (!isNew && !m_random.oneIn(column == "id" ? 8 : 3))
            continue;
        const auto any = [&]() -> QJsonValue {
            if (column == "made")
                return m_random.pick(QStringList{"2027-01-31 23:59:59", "2027-02-01 00:00:00"});
            if ((column == "code" || column == "note") && m_random.oneIn(4))
                return QJsonValue::Null;
            if (column == "id" || column == "code")
                return toText(m_random.below(mostItems + 3));
            return m_random.pick(QStringList{"a", "茶, \"x\"", "two\nlines"});
        };
        QJsonValue value = any();
        while (isTaken(column, value))
            value = any();
        row[column] = value;
    }
    return row;
}

QByteArray ChangingTable::change()
{
    QString type = m_random.pick(QStringList{"INSERT", "INSERT", "UPDATE", "UPDATE", "UPDATE", "DELETE"});
    if (m_rows.size() < 3 || (type == "INSERT" && m_rows.size() > mostItems - 3))
        type = m_rows.size() < 3 ? "INSERT" : "DELETE";
    QJsonArray data;
    QJsonArray old;
    for (size_t count = m_random.below(3) + 1; count > 0; --count) {
        const QJsonObject before = type == "INSERT"
            ? QJsonObject()
            : m_rows.takeAt(qsizetype(m_random.below(size_t(m_rows.size()))));
        const QJsonObject after =
            type == "DELETE" ? before : m_rows.emplace_back(altered(before, type == "INSERT"));
        QJsonObject changed;
        for (const QString &column : itemColumns) {
            if (before[column] != after[column])
                changed[column] = before[column];
        }
        data << after;
        old << changed;
    }
    // A source's clock can step back, too.
    m_now += m_random.oneIn(20) ? m_random.pick(std::vector{1000, 1000, -1000}) : 0;
    return QJsonDocument(QJsonObject{{"database", "shop"},
                                     {"table", "items"},
                                     {"type", type},
                                     {"isDdl", false},
                                     {"es", qint64(m_now)},
                                     {"data", data},
                                     {"old", type == "UPDATE" ? QJsonValue(old) : QJsonValue()}})
               .toJson(QJsonDocument::Compact)
        + '\n';
}

QByteArray ChangingTable::dump() const
{
    QStringList lines = {itemColumns.join(',')};
    for (const QJsonObject &row : m_rows) {
        QStringList cells;
        for (const QString &column : itemColumns)
            cells << (row[column].isNull() ? "\\N" : '"' + row[column].toString().replace('"', "\"\"") + '"');
        lines << cells.join(',');
    }
    return (lines.join('\n') + '\n').toUtf8();
}

} // namespace rowsmith::test
