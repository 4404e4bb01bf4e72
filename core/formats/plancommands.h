#pragma once

#include "core/plan/requests.h"

namespace rowsmith {

/// One query, worked out for some values. The window and the command line both show this.
struct Answer
{
    Plan plan;
    Question::Values values;
    /// For each table that it visits.
    std::vector<Requests> requests;
    /// Of the plan's table or index, in the first period that it visits.
    std::vector<bool> regions;
    /// The cost, in a few lines.
    QStringList summary;
    /// For the HBase shell, with the summary as a comment.
    QString commands;

    bool isExact() const { return std::ranges::all_of(requests, &Requests::isExact); }
};

class Analyzer;

/// Example values stand in for those that \a values lacks.
Result<Answer> answerQuery(const Design &design, size_t table, const Query &query,
                           const Question::Values &values, Analyzer &analyzer, const Job &job = {});

} // namespace rowsmith
