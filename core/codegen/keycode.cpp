#include "core/codegen/keycode.h"

#include "core/base/limits.h"

namespace rowsmith {
namespace {

Code zoneCode(const QString &name)
{
    if (sameWord(name, u"UTC"))
        return {u"ZoneOffset.UTC"_s, u"timezone.utc"_s};
    // Java knows EST, HST and MST only as short ids. Its others of three letters are not IANA's.
    const bool isShort = QStringList{u"EST"_s, u"HST"_s, u"MST"_s}.contains(name);
    return Code{isShort ? u"ZoneId.of(%1, ZoneId.SHORT_IDS)"_s : u"ZoneId.of(%1)"_s, u"ZoneInfo(%1)"_s}.with(
        {Code::text(name)});
}

/// Java takes 255 words of parameters, and a long is two.
Status checkParameterCounts(const TableCode &code)
{
    constexpr size_t most = 127;
    if (std::ranges::any_of(code.functions,
                            [](const Function &made) { return made.parameters.size() > most; }))
        return fail(
            Tr::tr("A template or query of %1 has over %2 fields, which is too many to export as code."),
            quoted(code.table.name), most);
    return {};
}

} // namespace

Result<KeyCode> KeyCode::of(const Design &design, Analyzer &analyzer, const Job &job,
                            const std::function<Examples(const Domains &)> &examplesOf)
{
    const Code stem = Namer().takeAscii(
        design.name,
        design.tables.empty() ? QString() : Namer().takeAscii(design.tables.front().name, u"hbase"_s).python);
    KeyCode made{design.name,
                 {u"rowkeys."_s + Namer().take(stem.java.toLower()).java.toLower(), stem.python + u"_keys"_s},
                 QString(stem.python).replace(u'_', u'-'),
                 zoneCode(design.timeZone)};
    Namer modules;
    for (size_t place = 0; place < design.tables.size(); ++place) {
        const Table &table = design.tables[place];
        if (table.rowkey.isEmpty())
            continue;
        RS_CHECK(job.proceed());
        RS_TRY(const std::shared_ptr<const RowSource> source, analyzer.rowsOf(design, table, job));
        RS_TRY(const std::vector<Period> periods, periodsOf(table, *source));
        const Domains domains(table, source, double(table.workload.days));
        TableCode code =
            TableCode::of(design, place, modules.takeAscii(TableName(table.name).qualifier, u"table"_s),
                          domains, std::ssize(periods));
        RS_CHECK(checkParameterCounts(code));
        std::vector<VectorTest> tests = vectorsOf(code, examplesOf(domains), design, domains, periods);
        made.units.push_back({std::move(code), std::move(tests), place, source});
    }
    if (made.units.empty())
        return fail(Tr::tr("No table has a row key yet, so there is no code to write."));
    return made;
}

Files KeyCode::gaps(QString Code::*language) const
{
    return {{u"ZONE"_s, zone.*language},
            {u"PERIODS"_s, toText(limits::periods)},
            {u"PACKAGE"_s, package.*language},
            {u"ARTIFACT"_s, artifact}};
}

} // namespace rowsmith
