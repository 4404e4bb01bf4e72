#include "app/cli/scriptoptions.h"

namespace rowsmith::cli {

QList<QCommandLineOption> scriptOptions()
{
    return {
        {u"from"_s, Tr::tr("Of a rollover, the periods from this day on."), u"day"_s},
        {u"to"_s, Tr::tr("Of a rollover, the periods up to this day."), u"day"_s},
        {u"skip-existing"_s, Tr::tr("Pass over tables that exist, so that the script can be run again.")}};
}

Result<ScriptOptions> readScriptOptions(const QCommandLineParser &parser)
{
    const auto day = [&](const QString &option) {
        return parser.isSet(option) ? parseDay(parser.value(option)) : QDate();
    };
    ScriptOptions options;
    RS_TRY(options.days.from, day(u"from"_s));
    RS_TRY(options.days.to, day(u"to"_s));
    options.skipsExisting = parser.isSet(u"skip-existing"_s);
    return options;
}

} // namespace rowsmith::cli
