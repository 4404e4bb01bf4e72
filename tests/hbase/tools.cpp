#include "tests/hbase/tools.h"

#include <QDirIterator>
#include <QProcess>

namespace rowsmith::test {

Ran runTool(const QString &folder, const QString &program, const QStringList &arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    environment.insert("TZ", "Pacific/Chatham");
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForFinished(900'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, program + ": " + process.errorString() + ". Run packaging/quickstart conformance."};
    return {process.exitCode(), QString::fromUtf8(process.readAll())};
}

QString fetched(const QString &path)
{
    return qEnvironmentVariable("ROWSMITH_HBASE_JARS") + '/' + path;
}

QStringList awkwardJava()
{
    return {"-Duser.language=tr",      "-Duser.country=TR", "-Dfile.encoding=ISO-8859-9",
            "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",  "-Djava.net.preferIPv4Stack=true"};
}

QStringList filesUnder(const QString &folder, const QString &pattern)
{
    QStringList paths;
    for (QDirIterator files(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << files.next();
    return paths;
}

} // namespace rowsmith::test
