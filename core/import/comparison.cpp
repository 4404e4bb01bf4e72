#include "core/import/comparison.h"

namespace rowsmith {

Result<Comparison> compareSchemas(const Import &before, const Import &after, const ScriptOptions &options,
                                  Analyzer &analyzer, const Job &job)
{
    RS_TRY(const Changes changes, Changes::between(before.schema, after.schema, options.days, analyzer, job));
    const int64_t losses = changes.count(Changes::Loss);
    if (losses > 0 && options.allowsDataLoss && (before.hasLeftOut() || after.hasLeftOut()))
        return fail(Tr::tr("Some lines were left out, so what looks deleted may only be unread. Mend them "
                           "before allowing data loss."));
    if (losses > 0 && options.allowsDataLoss && !after.schema.uncounted.isEmpty())
        return fail(Tr::tr("The new side may be cut short, so what looks deleted may only be missing. "
                           "Include its \"row(s)\" lines before allowing data loss."));
    const bool needsMigration = changes.count(Changes::Migration) > 0;
    if (losses > 0 && options.allowsDataLoss && needsMigration)
        return fail(Tr::tr(
            "Data loss cannot be allowed while a migration is needed: the script could delete the rows that "
            "must be copied. Run it without, copy the rows, and then run its commented commands."));

    Comparison comparison{writeChanges(after.schema.design, changes, options), {}, needsMigration};
    if (losses > 0) {
        comparison.warnings << fill(
            options.allowsDataLoss
                ? Tr::tr("Changes that delete data: %1. They are listed first, and the script makes them.")
                : Tr::tr("Changes that delete data: %1. They are listed first, and commented out."),
            losses);
    }
    if (comparison.needsMigration)
        comparison.warnings << Tr::tr("A migration is needed: no alter can move old rows to a new key, table "
                                      "or column, and reads would silently miss them.");
    return comparison;
}

Status checkComparable(const Import &found)
{
    if (found.schema.isSpec || !found.schema.design.tables.empty())
        return {};
    return fail(
        Tr::tr("There is no table here to compare with. Give a spec, create commands or describe output."));
}

} // namespace rowsmith
