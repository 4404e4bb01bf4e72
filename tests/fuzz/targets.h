#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace rowsmith::test {

/// Each feeds any bytes to one of our parsers, and uses what comes out. It ends the program if a promise is
/// broken, such as that what was read can be written and read again.
using FuzzTarget = void (*)(const QByteArray &input);

const std::map<QString, FuzzTarget> &fuzzTargets();

} // namespace rowsmith::test
