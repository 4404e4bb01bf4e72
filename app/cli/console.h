#pragma once

#include "core/base/job.h"
#include "core/import/import.h"

#include <QCommandLineParser>

namespace rowsmith::cli {

/// -o, which every command has.
QCommandLineOption outputOption();
QCommandLineOption tableOption();

/// Writes a command's result to the file of -o, or else to standard output.
Status deliver(const QCommandLineParser &parser, const QByteArray &data, const Design &design,
               const QStringList &inputs);
/// That of the file of -o, if there is one.
QString outputFolder(const QCommandLineParser &parser);
Status printOut(const QByteArray &data);
void printError(const QString &message);

/// The file at \a path, or for "-" standard input.
Result<ImportSource> readSource(const QString &path);
void printRemarks(const Import &found);

/// Shows the progress of slow work on standard error, if that is a terminal, while it lives.
class ProgressLine
{
public:
    ProgressLine();
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    const Job &job() const { return m_job; }

private:
    struct State;
    std::shared_ptr<State> m_state;
    Job m_job;
};

} // namespace rowsmith::cli
