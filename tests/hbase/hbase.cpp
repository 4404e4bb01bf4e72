#include "tests/hbase/hbase.h"

#include "core/base/units.h"
#include "core/ruby/quoting.h"
#include "core/schema/settings.h"
#include "tests/support/descriptors.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QTcpServer>

#include <array>

namespace rowsmith::test {
namespace {

constexpr int patience = 180'000;
const QString shellRelease = "2.4";
const QStringList shellArguments = {"org.jruby.JarBootstrapMain", "-n"};

Result<QString> judged(const QString &output, bool succeeded)
{
    if (!succeeded || output.contains("argument ignored"))
        return fail("The shell said: %1",
                    QString(output).remove(QRegularExpression(R"(\n +\S+ at \S+|\n\tat .*)")).right(800));
    return output;
}

} // namespace

HBase::HBase()
    : m_version(HBaseVersion(must(parseWord(qEnvironmentVariable("ROWSMITH_HBASE", "2.4"), versionNames()))))
{
    configure();
    m_server.setStandardErrorFile(m_folder.filePath("server.log"));
    startJava(m_server, versionName(m_version), "C.UTF-8", {sourcePath("tests/hbase/Rig.java")});
    const auto isSettled = [this] {
        return m_server.waitForFinished(200) || m_server.state() != QProcess::Running
            || contentOf(m_folder.filePath("server.log")).contains("Master has completed initialization");
    };
    for (const QDeadlineTimer deadline(patience); !isSettled();) {
        if (deadline.hasExpired())
            giveUp("HBase did not start.");
    }
    if (const QString running = ask({"version"}).toString(); !running.startsWith(versionName(m_version)))
        giveUp("The jars are those of HBase " + running);
}

HBase::~HBase()
{
    for (QProcess *process : {&m_shell, &m_server}) {
        process->kill();
        process->waitForFinished();
    }
}

void HBase::configure()
{
    // Ports that are free now, so that a test can never reach an HBase that is already running.
    std::array<QTcpServer, 3> ports;
    for (QTcpServer &port : ports)
        port.listen(QHostAddress::LocalHost);
    const Entries site = {
        {"hbase.tmp.dir", m_folder.filePath("data").toHtmlEscaped()},
        {"hbase.unsafe.stream.capability.enforce", "false"},
        {"hbase.zookeeper.quorum", "127.0.0.1"},
        {"hbase.master.ipc.address", "127.0.0.1"},
        {"hbase.regionserver.ipc.address", "127.0.0.1"},
        {"hbase.master.hostname", "localhost"},
        {"hbase.unsafe.regionserver.hostname", "localhost"},
        {"hbase.master.info.port", "-1"},
        {"hbase.regionserver.info.port", "-1"},
        {"hbase.zookeeper.property.clientPort", toText(ports[0].serverPort())},
        {"hbase.master.port", toText(ports[1].serverPort())},
        {"hbase.regionserver.port", toText(ports[2].serverPort())},
        // The rest shorten pauses and save memory. No check of a schema is loosened.
        {"hbase.client.pause", "5"},
        {"hbase.client.retries.number", "60"},
        {"hbase.procedure.remote.dispatcher.delay.msec", "2"},
        {"hbase.assignment.dispatch.wait.msec", "2"},
        {"hbase.procedure.store.wal.use.hsync", "false"},
        {"hbase.hregion.memstore.mslab.enabled", "false"},
    };
    QString xml;
    for (const Entry &entry : site)
        xml += fill("<property><name>%1</name><value>%2</value></property>\n", entry.key, entry.value);
    m_folder.write("hbase-site.xml", ("<configuration>\n" + xml + "</configuration>\n").toUtf8());
    m_folder.write("log4j.properties",
                   "log4j.rootLogger=ERROR,out\n"
                   "log4j.logger.org.apache.hadoop.hbase.master.HMaster=INFO\n"
                   "log4j.appender.out=org.apache.log4j.ConsoleAppender\n"
                   "log4j.appender.out.target=System.err\n"
                   "log4j.appender.out.layout=org.apache.log4j.SimpleLayout\n");
}

void HBase::startJava(QProcess &process, const QString &release, const QString &locale,
                      const QStringList &arguments) const
{
    QStringList options = {
        "-Djava.net.preferIPv4Stack=true",
        "-Xmx2g",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Duser.home=" + m_folder.path(),
        "-Djava.io.tmpdir=" + m_folder.path(),
        "-cp",
        fill("%1:%2/%3/*", m_folder.path(), qEnvironmentVariable("ROWSMITH_HBASE_JARS"), release)};
    for (const char *package : {"java.nio", "java.io", "java.lang", "sun.nio.ch"})
        options << fill("--add-opens=java.base/%1=ALL-UNNAMED", QString(package));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", locale);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start("java", options + arguments);
    if (!process.waitForStarted())
        qFatal("Java does not start. Run packaging/quickstart conformance.");
}

void HBase::giveUp(const QString &why)
{
    m_server.kill();
    m_shell.kill();
    qFatal("%s\n%s", qPrintable(why), contentOf(m_folder.filePath("server.log")).right(4000).constData());
}

QJsonValue HBase::ask(const QJsonArray &request)
{
    m_server.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(patience))
            giveUp("HBase did not answer the request " + request[0].toString());
    }
    return QJsonDocument::fromJson(m_server.readLine())[0];
}

Result<QString> HBase::run(const QString &script)
{
    if (m_shell.state() != QProcess::Running) {
        m_shell.setProcessChannelMode(QProcess::MergedChannels);
        startJava(m_shell, shellRelease, "C.UTF-8", shellArguments);
    }
    // In two halves, since the shell echoes its input.
    m_shell.write(script.toUtf8() + "\nputs 'END OF' + ' SCRIPT'; $stdout.flush\n");
    QByteArray output;
    while (!output.contains("END OF SCRIPT") && m_shell.state() == QProcess::Running) {
        if (!m_shell.waitForReadyRead(patience) && m_shell.state() == QProcess::Running)
            giveUp("The shell hangs on:\n" + script);
        output += m_shell.readAll();
    }
    return judged(
        QString::fromUtf8(output.left(output.lastIndexOf('\n', output.indexOf("puts 'END OF'")) + 1)),
        output.contains("END OF SCRIPT"));
}

Result<QString> HBase::runAsFile(const QString &script)
{
    QProcess shell;
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.setStandardInputFile(QProcess::nullDevice());
    startJava(shell, shellRelease, "C",
              shellArguments + QStringList{m_folder.write("script.rb", script.toUtf8())});
    const bool succeeded = shell.waitForFinished(patience) && shell.exitStatus() == QProcess::NormalExit
        && shell.exitCode() == 0;
    return judged(QString::fromUtf8(shell.readAll()), succeeded);
}

QString HBase::refusalOf(const QString &script)
{
    const QString path = m_folder.write("trial.rb", script.toUtf8());
    const QString output = must(run(fill("begin; eval(File.read(%1)); rescue Exception => e; puts 'REFUSED' "
                                         "+ ': ' + e.message.to_s[0, 300].inspect; end",
                                         ruby::string(path))));
    return output.section("REFUSED: ", 1).section(u'\n', 0, 0);
}

QJsonObject HBase::tables()
{
    return withoutDefaults(ask({"tables"}).toObject());
}

QJsonObject HBase::namespaces()
{
    return ask({"namespaces"}).toObject();
}

void HBase::clear()
{
    ask({"clear"});
}

void HBase::put(const QString &table, const std::vector<std::pair<Bytes, StoredCell>> &cells)
{
    QJsonArray lines;
    for (const auto &[row, cell] : cells)
        lines << toText(toHex(row) + ' ' + toHex(cell.family.toStdString()) + ' ' + toHex(cell.qualifier)
                        + ' ' + toHex(cell.value));
    ask({"put", table, lines});
}

std::vector<int64_t> HBase::rowsByRegion(const QString &table)
{
    std::vector<int64_t> counts;
    for (const QJsonValueRef count : ask({"rows", table}).toArray())
        counts.push_back(count.toInteger());
    return counts;
}

std::pair<int64_t, int64_t> HBase::cellSizes(const QString &table)
{
    const QJsonValue sizes = ask({"cellSizes", table});
    return {sizes[0].toInteger(), sizes[1].toInteger()};
}

QStringList HBase::cells(const QString &table, bool withStamps)
{
    return ask({"cells", table, withStamps}).toVariant().toStringList();
}

void HBase::compact(const QString &table)
{
    ask({"compact", table});
}

std::vector<int64_t> rowsInHBase(const Analysis &analysis)
{
    const KeyedSample &sample = *analysis.sample;
    std::vector<int64_t> rows = analysis.distribution.rows;
    for (size_t rank = 1; rank < sample.recordCount(); ++rank)
        rows[regionOf(analysis.splitPoints, sample.sortedKey(rank))] -=
            sample.sortedKey(rank) == sample.sortedKey(rank - 1) ? 1 : 0;
    return rows;
}

} // namespace rowsmith::test
