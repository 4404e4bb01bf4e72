#include "tests/support/support.h"

#include "core/base/files.h"
#include "core/formats/spec.h"

namespace rowsmith::test {

QString sourcePath(const QString &relative)
{
    return ROWSMITH_SOURCE_DIR "/" + relative;
}

QByteArray contentOf(const QString &path)
{
    return must(readFile(path, 1 << 26));
}

QString flightsPath()
{
    return qEnvironmentVariable("ROWSMITH_FLIGHTS");
}

QString specWith(const QString &table, const QString &top)
{
    return fill("format: 1\ntables: [{name: t, families: [{name: d}],\n%1}]\n%2", table, top);
}

Design designWith(const QString &table, const QString &top)
{
    return must(readSpec(specWith(table, top)));
}

Analysis analysisOf(const Design &design)
{
    return must(Analyzer().analyse(design, {}));
}

Review reviewOf(const Design &design, LayoutId id)
{
    Analyzer analyzer;
    return must(Review::of(design, id, analyzer));
}

QStringList firstKeys(const Design &design, int64_t count)
{
    const Table &table = design.tables.front();
    const auto source = must(Analyzer().rowsOf(design, table));
    const KeyProgram program = must(KeyProgram::compile(table.rowkey, source->scope()));
    const KeyStore keys =
        must(KeyStore::build(*source, program, RowSet(0, std::min(count, source->size())), {}));
    QStringList shown;
    for (size_t i = 0; i < keys.size(); ++i)
        shown << displayBytes(keys[i]);
    return shown;
}

QStringList displayed(const std::vector<Bytes> &keys)
{
    QStringList shown;
    for (const Bytes &key : keys)
        shown << displayBytes(key);
    return shown;
}

QString Folder::write(const QString &name, const QByteArray &content) const
{
    must(saveFile(filePath(name), content));
    return filePath(name);
}

} // namespace rowsmith::test
