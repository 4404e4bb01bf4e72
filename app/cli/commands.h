#pragma once

#include "core/base/result.h"

#include <QCommandLineParser>

namespace rowsmith::cli {

enum ExitCode : uint8_t { Success = 0, Findings = 1, Unusable = 2 };

struct Command
{
    QString name;
    QString summary;
    QString example;
    /// Their names, and a line of help for each. The last may be repeated if it has "...", and left out if it
    /// is in [].
    QList<std::pair<QString, QString>> arguments;
    QList<QCommandLineOption> options;
    /// It is called with as many positional arguments as \c arguments has. An error exits with Unusable.
    Result<ExitCode> (*run)(const QCommandLineParser &parser);
};

Command checkCommand();
Command keysCommand();
Command exportCommand();
Command importCommand();
Command diffCommand();
Command planCommand();
Command suggestCommand();

} // namespace rowsmith::cli
