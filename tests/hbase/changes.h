#pragma once

#include "tests/support/randomdesign.h"

#include <QJsonObject>

namespace rowsmith::test {

/// A MySQL table of a few items that changes at random, many times a second.
class ChangingTable
{
public:
    explicit ChangingTable(uint64_t seed)
        : m_random(seed)
    { }

    /// Inserts, updates or deletes a few rows, and gives Canal's message for that.
    QByteArray change();
    QByteArray dump() const;

private:
    QJsonObject altered(QJsonObject row, bool isNew);
    bool isTaken(const QString &column, const QJsonValue &value) const;

    Random m_random;
    QList<QJsonObject> m_rows;
    int64_t m_now = 1'800'000'000'000;
};

} // namespace rowsmith::test
