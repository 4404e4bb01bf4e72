#pragma once

#include "core/formats/ddl.h"

#include <QCommandLineParser>

// The options that "export" and "diff" share.
namespace rowsmith::cli {

QList<QCommandLineOption> scriptOptions();
Result<ScriptOptions> readScriptOptions(const QCommandLineParser &parser);

} // namespace rowsmith::cli
