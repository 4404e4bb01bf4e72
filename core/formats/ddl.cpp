#include "core/formats/ddl.h"

#include "core/formats/shellcommands.h"
#include "core/key/syntax.h"
#include "core/ruby/quoting.h"
#include "core/schema/property.h"

// Nothing here is translated: a script is the same whatever the language of the window.
namespace rowsmith {
namespace {

QString titleOf(const Design &design)
{
    return fill(u"%1\nFor HBase %2. Made with Rowsmith.\n\n"_s, design.name,
                versionName(design.cluster.hbase));
}

QString howToRun(const ScriptOptions &options)
{
    return u"Run it, and check that the exit status is 0:\n  hbase shell -n THIS_FILE < /dev/null\n"_s
        + (options.skipsExisting
               ? u"It skips what exists, without comparing it, and\nsays so. It stops at any other error."_s
               : u"It stops at the first error, such as a table\nthat exists. What it made before that stays."_s);
}

QString paragraph(const QString &commands)
{
    return commands.isEmpty() ? commands : u'\n' + commands;
}

QString describeLayout(const Design &design, const PhysicalTable &table)
{
    const Layout &layout = design.layout(table.id);
    QStringList lines = {table.id.index
                             ? fill(u"Index %1 of %2"_s, layout.name, design.tables[table.id.table].name)
                             : u"Table "_s + layout.name};
    if (!layout.description.trimmed().isEmpty())
        lines << layout.description.trimmed();
    if (!layout.rowkey.isEmpty())
        lines << u"Row key: "_s + printTemplate(layout.rowkey);
    if (!table.splitPoints.empty())
        lines << fill(u"%1 regions, split by %2"_s, table.splitPoints.size() + 1,
                      splitMethodNames().at(int(layout.splits.method)));
    return ruby::comment(lines.join(u'\n'));
}

QString createTables(const Design &design, const std::vector<PhysicalTable> &tables,
                     const ScriptOptions &options)
{
    QString script;
    std::optional<LayoutId> described;
    for (const PhysicalTable &table : tables) {
        script += u'\n';
        if (std::exchange(described, table.id) != table.id)
            script += describeLayout(design, table);
        script += shell::createTable(design, table, options.skipsExisting);
    }
    return script;
}

QString summaryOf(const Changes &changes, const ScriptOptions &options)
{
    const QStringList headings = {
        options.allowsDataLoss ? u"DELETES DATA, at the end of this script:"_s
                               : u"DELETES DATA, so it is commented out at the end:"_s,
        u"NEEDS A MIGRATION. No alter can do this, and old\nrows would silently vanish from reads. Copy them\nto a new table in the new form:"_s,
        u"Changes:"_s, u"Notes:"_s};
    QString summary;
    std::optional<Changes::Kind> kind;
    for (const Changes::Line &line : changes.lines) {
        if (std::exchange(kind, line.kind) != line.kind)
            summary += (summary.isEmpty() ? QString() : u"\n"_s) + headings.at(line.kind) + u'\n';
        // Nothing that loses data goes unnamed.
        const QStringList &names = line.subjects;
        const QString subject = names.size() > 3 && line.kind != Changes::Loss
            ? fill(u"%1 to %2 (%3 tables)"_s, names.front(), names.back(), names.size())
            : names.join(u", ");
        summary += fill(u"- %1: %2\n"_s, subject, line.text);
    }
    return summary;
}

} // namespace

QString writeDdl(const Design &design, const std::vector<PhysicalTable> &tables, const ScriptOptions &options)
{
    QString script = ruby::comment(titleOf(design) + howToRun(options));
    for (const Namespace &space : design.allNamespaces())
        script += paragraph(shell::createNamespace(space, options.skipsExisting));
    return script + createTables(design, tables, options);
}

QString writeChanges(const Design &design, const Changes &changes, const ScriptOptions &options)
{
    QString commands;
    for (const auto &[space, before] : changes.namespaces)
        commands += paragraph(before ? shell::alterNamespace(space, *before)
                                     : shell::createNamespace(space, options.skipsExisting));
    commands += createTables(design, changes.created, options);
    // Losses come last, so that a script that stops at an error has lost nothing.
    QStringList losses;
    for (const auto &[name, way] : changes.altered) {
        commands += paragraph(shell::alterTable(name, way.before, way.lossless, design.cluster.hbase));
        if (!way.losses.isEmpty())
            losses << shell::alterTable(name, way.lossless, way.after, design.cluster.hbase);
    }
    std::ranges::transform(changes.dropped, std::back_inserter(losses), shell::dropTable);
    if (!losses.isEmpty())
        commands += paragraph(ruby::comment(u"What follows deletes data."_s));
    for (const QString &loss : losses)
        commands += paragraph(options.allowsDataLoss ? loss : ruby::commentedOut(loss));

    QString summary = changes.lines.empty() ? u"No differences.\n"_s : summaryOf(changes, options);
    for (const QString &caution : changes.cautions)
        summary += u'\n' + caution + u'\n';
    const QString ending = commands.isEmpty() ? u"There is nothing to run."_s : howToRun(options);
    return ruby::comment(titleOf(design) + summary + u'\n' + ending) + commands;
}

QString writeSplitsFile(const SplitPoints &points)
{
    QString text;
    // Older shells trim each line, so no space is left bare.
    for (const Bytes &point : points)
        text += toText(toStringBinary(point, " ")) + u'\n';
    return text;
}

} // namespace rowsmith
