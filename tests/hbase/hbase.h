#pragma once

#include "core/analysis/rowdetail.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

namespace rowsmith::test {

/// A real HBase on loopback, with its real shell. Anything amiss with either ends the test program.
class HBase
{
public:
    /// Starts the release that ROWSMITH_HBASE names, from the jars under ROWSMITH_HBASE_JARS.
    HBase();
    ~HBase();
    Q_DISABLE_COPY_MOVE(HBase)

    HBaseVersion version() const { return m_version; }
    /// The folder of hbase-site.xml, for a client's class path.
    QString configuration() const { return m_folder.path(); }

    /// Feeds a script to a shell that stays open, as "hbase shell -n" takes one on its input. Gives what it
    /// printed. An error, or an argument that it ignored, fails.
    Result<QString> run(const QString &script);
    /// In a shell of its own, as a script's header says to run it, and in the C locale.
    Result<QString> runAsFile(const QString &script);
    /// Why the shell or the master refuses a script, or nothing. The shell stays open.
    QString refusalOf(const QString &script);

    /// In the form of tablesOf() and namespacesOf().
    QJsonObject tables();
    QJsonObject namespaces();
    /// Drops every table and namespace.
    void clear();

    void put(const QString &table, const std::vector<std::pair<Bytes, StoredCell>> &cells);
    std::vector<int64_t> rowsByRegion(const QString &table);
    /// Each as "table row family qualifier value", with the bytes in hex.
    QStringList cells(const QString &table, bool withStamps);
    /// A major compaction, which forgets deletes.
    void compact(const QString &table);
    /// How many cells the table holds, and their bytes.
    std::pair<int64_t, int64_t> cellSizes(const QString &table);

private:
    void configure();
    void startJava(QProcess &process, const QString &release, const QString &locale,
                   const QStringList &arguments) const;
    QJsonValue ask(const QJsonArray &request);
    [[noreturn]] void giveUp(const QString &why);

    Folder m_folder;
    HBaseVersion m_version;
    QProcess m_server;
    QProcess m_shell;
};

/// The chart's bars. It counts records, and those that share a key, as in a wide row, are one row to HBase.
std::vector<int64_t> rowsInHBase(const Analysis &analysis);

} // namespace rowsmith::test
