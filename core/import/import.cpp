#include "core/import/import.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/formats/spec.h"
#include "core/import/describe.h"
#include "core/import/mysqltables.h"
#include "core/import/passages.h"
#include "core/import/splitkeys.h"
#include "core/mysql/schema.h"
#include "core/sample/jsonlines.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rowsmith {
namespace {

/// Without a terminal's colours and window titles, and with LF for line ends that are CR alone.
QString plainText(QString text)
{
    static const QRegularExpression codes(uR"(\x1B(\[[\d;?]*[mKhl]|\][^\a\n\x1B]*\a))"_s);
    text.remove(codes).replace(u"\r\r\n"_s, u"\n"_s).replace(u"\r\n"_s, u"\n"_s);
    // Among LFs, a stray CR ends no line for Ruby.
    return text.count(u'\r') >= text.count(u'\n') ? text.replace(u'\r', u'\n') : text;
}

/// From the header of our own scripts, or the shell's greeting.
std::optional<HBaseVersion> versionNamedIn(const QString &text)
{
    static const QRegularExpression named(uR"(^(?:# For HBase|\s*Version) (\d\.\d+)[.,].*(?:Rowsmith|, r))"_s,
                                          QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = named.match(text);
    if (!match.hasMatch())
        return {};
    const int major = match.captured(1).section(u'.', 0, 0).toInt();
    const int minor = match.captured(1).section(u'.', 1).toInt();
    if (major != 2)
        return major < 2 ? HBaseVersion::V14 : HBaseVersion::V30;
    return HBaseVersion(int(HBaseVersion::V24) + std::clamp(minor - 4, 0, 2));
}

Status readPassage(const Passage &passage, const QString &lastDescribed, Script &script, Catalog &catalog)
{
    switch (passage.kind) {
    case Passage::Code:
        return script.read(passage.lines.join(u'\n'), passage.firstLine, passage.doubts);
    case Passage::Describe:
        return readDescribe(passage.lines, passage.firstLine, passage.subject, catalog)
            .map_error([](Error error) {
                error.message += u' ' + Tr::tr("The table is left out.");
                return error;
            });
    case Passage::DescribeNamespace:
        return readDescribedNamespace(passage.lines, catalog);
    case Passage::GetSplits:
        return readGetSplits(passage.lines).map([&](std::vector<Bytes> keys) {
            catalog.looseSplits.push_back({passage.subject.isEmpty() ? lastDescribed : passage.subject,
                                           std::move(keys),
                                           {{}, {passage.firstLine, 1}, catalog.file},
                                           !passage.subject.isEmpty()});
        });
    case Passage::Unknown:
        break;
    }
    return fail(Tr::tr("This line is neither a command of the HBase shell nor its output, and is left out."));
}

Status readShellText(const QString &text, Catalog &catalog, const Job &job)
{
    static const QRegularExpression state(uR"(^Table (\S+))"_s);
    Script script(catalog);
    QString lastDescribed;
    for (const Passage &passage : passagesOf(text)) {
        RS_CHECK(job.proceed());
        if (Status read = readPassage(passage, lastDescribed, script, catalog); !read) {
            if (read.error().place.line == 0)
                read.error().place = {passage.firstLine, 1};
            catalog.leaveOut(std::move(read.error()));
        }
        lastDescribed =
            passage.kind == Passage::Describe ? state.match(passage.lines.front()).captured(1) : QString();
        if (catalog.hasTooManyRemarks()) {
            Error first = catalog.remarks.front().what;
            first.message =
                fill(Tr::tr("Over %1 lines are not understood, so nothing was imported. The first: %2"),
                     grouped(limits::importRemarks), first.message);
            return Failure(first);
        }
    }
    script.finish();
    return {};
}

/// The table that keys with no name are for: the one that their file is named after, or the only one that
/// lacks any.
QString ownerOf(const LooseSplits &loose, const KnownSchema &schema)
{
    const auto letters = [](QString name) {
        return name.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toLower();
    };
    const QString stem = letters(QFileInfo(loose.where.file).completeBaseName()).remove(u"splits"_s);
    QStringList lacking;
    for (const Table &table : schema.design.tables) {
        if (letters(table.name) == stem || letters(TableName(table.name).qualifier) == stem)
            return table.name;
        if (table.splits.method == SplitMethod::None)
            lacking << table.name;
    }
    if (schema.withoutSplits.size() == 1)
        return *schema.withoutSplits.begin();
    return lacking.size() == 1 ? lacking.front() : QString();
}

/// Gives split keys to their tables, and leaves in the catalog those whose table it does not have.
void placeSplits(Catalog &catalog)
{
    for (LooseSplits &loose : std::exchange(catalog.looseSplits, {})) {
        if (catalog.usedFiles.contains(QFileInfo(loose.where.file).canonicalFilePath()))
            continue;
        const QString owner = loose.table.isEmpty() ? ownerOf(loose, catalog.schema()) : loose.table;
        Table *table = owner.isEmpty() ? nullptr : catalog.findTable(owner);
        Table trial;
        trial.name = owner.isEmpty() ? u"t"_s : owner;
        trial.families = {{u"d"_s}};
        trial.splits = splitsFrom(loose.keys);
        if (const Status usable = catalog.checkAcceptable(trial); !usable) {
            loose.where.message =
                fill(Tr::tr("These split keys are left out. %1"), usable.error().message.section(u": "_s, 1));
            catalog.leaveOut(loose.where);
        } else if (table) {
            const bool replaces = table->splits.method != SplitMethod::None && table->splits != trial.splits;
            const QString given = loose.keys.size() == 1
                ? fill(Tr::tr("1 key is given to %1."), quoted(table->name))
                : fill(Tr::tr("%1 keys are given to %2."), loose.keys.size(), quoted(table->name));
            catalog.file = loose.where.file;
            if (replaces)
                catalog.note(loose.where.place, Tr::tr("%1 The splits that it had are replaced."), given);
            else if (!loose.isNamed)
                catalog.note(loose.where.place, u"%1"_s, given);
            catalog.setSplits(*table, trial.splits);
        } else if (loose.table.isEmpty() && !catalog.schema().design.tables.empty()) {
            loose.where.message = Tr::tr("It is not clear which table these split keys are for, so they are "
                                         "left out. Name their file after the table.");
            catalog.leaveOut(loose.where);
        } else {
            catalog.looseSplits.push_back(std::move(loose));
        }
    }
}

} // namespace

Result<ImportSource> ImportSource::fromFile(const QString &path)
{
    RS_TRY(QString text, inFile(path, readFile(path, limits::specBytes).and_then(decodeText)));
    return ImportSource{std::move(text), path};
}

Result<Import> readImport(const std::vector<ImportSource> &sources, std::optional<HBaseVersion> target,
                          const Job &job)
{
    for (const ImportSource &source : sources)
        target = target ? target : versionNamedIn(plainText(source.text));
    Catalog catalog(target.value_or(Cluster().hbase));
    for (const ImportSource &source : sources) {
        catalog.file = source.path;
        if (source.text.size() > limits::specBytes)
            return fail(Tr::tr("The text is over the limit of %1."), formatSize(limits::specBytes));
        if (isSpec(source))
            return Failure(
                Error{Tr::tr("This is a Rowsmith spec already. Open it instead."), {}, source.path});
        const QString text = plainText(source.text);
        if (looksLikeJsonLines(text.left(256).toStdString()))
            return Failure(Error{
                Tr::tr("These are sample rows, in JSON. Give them as a file whose name ends in .jsonl."),
                {},
                source.path});
        if (mysql::looksLikeSql(text)) {
            RS_CHECK(inFile(source.path, readMySql(text, catalog, job)));
        } else if (!looksLikeSplitsFile(text)) {
            RS_CHECK(inFile(source.path, readShellText(text, catalog, job)));
        } else if (!catalog.usedFiles.contains(QFileInfo(source.path).canonicalFilePath())) {
            RS_TRY(std::vector<Bytes> keys, inFile(source.path, readSplitsFile(text, catalog)));
            catalog.looseSplits.push_back({{}, std::move(keys), {{}, {1, 1}, source.path}});
        }
    }
    placeSplits(catalog);
    if (!catalog.uncounted.isEmpty()) {
        catalog.file = catalog.uncounted.first().file;
        catalog.note(catalog.uncounted.first().place,
                     Tr::tr("No \"row(s)\" line ends the describe output of %1. If it was cut short, "
                            "families are missing."),
                     someOf(catalog.uncounted.keys()));
    }
    return Import{catalog.schema(), std::move(catalog.looseSplits), std::move(catalog.remarks),
                  catalog.usedFiles};
}

Result<Import> readSchema(const std::vector<ImportSource> &sources, std::optional<HBaseVersion> target,
                          const Job &job)
{
    if (sources.size() != 1 || !isSpec(sources.front()))
        return readImport(sources, target, job);
    const ImportSource &spec = sources.front();
    RS_TRY(Design design,
           spec.path.isEmpty() ? readSpec(spec.text) : readSpec(spec.text.toUtf8(), spec.path));
    return Import{{std::move(design)}};
}

bool isSpec(const ImportSource &source)
{
    static const QRegularExpression format(uR"(^\{?\s*format\s*:\s*\S)"_s,
                                           QRegularExpression::MultilineOption
                                               | QRegularExpression::CaseInsensitiveOption);
    return source.path.endsWith(u".yaml", Qt::CaseInsensitive)
        || source.path.endsWith(u".yml", Qt::CaseInsensitive) || source.text.contains(format);
}

bool isSampleFile(const QString &path)
{
    return u"csv tsv jsonl ndjson json"_s.split(u' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace rowsmith
