#include "core/advice/trial.h"

#include "core/schema/validate.h"

namespace rowsmith {

Design aloneIn(const Design &design, Table table)
{
    return {.name = {},
            .timeZone = design.timeZone,
            .cluster = design.cluster,
            .namespaces = {},
            .tables = {std::move(table)},
            .folder = design.folder,
            .origin = {}};
}

Result<Trial> Trial::of(const Design &design, Table table, Analyzer &analyzer, const Job &job, size_t period)
{
    Trial trial{aloneIn(design, std::move(table)), {}};
    RS_CHECK(validate(trial.design));
    for (const LayoutId id : trial.design.layoutIds()) {
        RS_TRY(trial.reviews.emplace_back(), Review::of(trial.design, id, analyzer, {job.stop}, period));
    }
    return trial;
}

} // namespace rowsmith
