#include "app/cli/console.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/formats/exports.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <cstdio>
#include <mutex>

#if defined(Q_OS_WIN)
#include <io.h>
#else
#include <unistd.h>
#endif

namespace rowsmith::cli {
namespace {

void writeError(const QByteArray &bytes)
{
    // There is nowhere left to report a failure.
    std::ignore = std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stderr);
}

} // namespace

QCommandLineOption outputOption()
{
    return {{u"o"_s, u"output"_s}, Tr::tr("Write here instead of to standard output."), u"path"_s};
}

QCommandLineOption tableOption()
{
    return {u"table"_s, Tr::tr("The table or index, where the design has several."), u"name"_s};
}

Status deliver(const QCommandLineParser &parser, const QByteArray &data, const Design &design,
               const QStringList &inputs)
{
    if (!parser.isSet(outputOption()))
        return printOut(data);
    const QString path = parser.value(outputOption());
    RS_CHECK(checkNotInput(path, design, inputs));
    return saveFile(path, data);
}

QString outputFolder(const QCommandLineParser &parser)
{
    return parser.isSet(outputOption()) ? QFileInfo(parser.value(outputOption())).absolutePath() : QString();
}

Status printOut(const QByteArray &data)
{
    if (std::fwrite(data.constData(), 1, size_t(data.size()), stdout) != size_t(data.size())
        || std::fflush(stdout) != 0)
        return fail(Tr::tr("Cannot write to standard output: %1."), qt_error_string());
    return {};
}

void printError(const QString &message)
{
    writeError(message.toUtf8() + '\n');
}

Result<ImportSource> readSource(const QString &path)
{
    if (path != u"-")
        return ImportSource::fromFile(path);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read standard input: %1."), input.errorString());
    RS_TRY(QString text, readAll(input, limits::specBytes).and_then(decodeText));
    return ImportSource{std::move(text)};
}

void printRemarks(const Import &found)
{
    for (Remark remark : found.remarks) {
        if (!remark.isLeftOut)
            remark.what.message = fill(Tr::tr("note: %1"), remark.what.message);
        printError(remark.what.toString());
    }
}

struct ProgressLine::State
{
    std::mutex mutex;
    QDeadlineTimer quietUntil{500};
    bool isShown = false;
};

ProgressLine::ProgressLine()
    : m_state(std::make_shared<State>())
{
    if (isatty(fileno(stderr)) == 0)
        return;
    m_job.progress = [state = m_state](const QString &stage, double done) {
        const std::scoped_lock lock(state->mutex);
        if (!state->quietUntil.hasExpired())
            return;
        state->quietUntil.setRemainingTime(100);
        state->isShown = true;
        writeError(fill(u"\r\033[K%1: %2%"_s, stage, int(done * 100)).toUtf8());
    };
}

ProgressLine::~ProgressLine()
{
    if (m_state->isShown)
        writeError("\r\033[K");
}

} // namespace rowsmith::cli
