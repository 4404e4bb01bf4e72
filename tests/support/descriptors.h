#pragma once

#include "core/analysis/deployment.h"

#include <QJsonObject>

// Schemas in the form of tests/cases/shell/expected.json, made without the product's own descriptor code.
namespace rowsmith::test {

/// By name: options, families and splits in hex, as HBase is to hold them.
QJsonObject tablesOf(const Design &design, const Days &days = {});
/// Those that have properties.
QJsonObject namespacesOf(const Design &design);

/// Drops what HBase adds by itself, the defaults that it writes into every family, and empty members.
QJsonObject withoutDefaults(QJsonObject tables);
QJsonObject withoutSplits(QJsonObject tables);

/// The path of the first difference and both values, or nothing.
QString differenceOf(const QJsonValue &actual, const QJsonValue &expected);

/// Whatever HBase would say of it.
QString uncheckedDdl(const Design &design);

} // namespace rowsmith::test

#define VERIFY_SAME(actual, expected, context)                                                               \
    do {                                                                                                     \
        const QString difference = ::rowsmith::test::differenceOf(actual, expected);                         \
        QVERIFY2(difference.isEmpty(), qPrintable(difference + u'\n' + (context)));                          \
    } while (false)
