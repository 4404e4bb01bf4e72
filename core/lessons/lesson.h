#pragma once

#include "core/rules/review.h"

// docs/lessons.md describes a lesson's file.
namespace rowsmith {

/// Something that a lesson can ask to be at most, or at least, so much.
struct Measure
{
    QString key;
    QString (*label)();
    double (*of)(const Table &table, const Review &review);
};

const std::vector<Measure> &measures();

struct Lesson
{
    struct Bound
    {
        const Measure *measure;
        bool isUpper;
        double limit;
    };

    QString title;
    QString text;
    QString goal;
    QString hint;
    /// Shown once the goal is met.
    QString moral;
    /// The lesson is about its first table.
    Design design;
    Design solution;
    /// Rules of which not even advice may be left.
    QStringList without;
    std::vector<Bound> bounds;

    /// Whether \a attempt has the lesson's one table, with its fields, workload and queries.
    bool keepsTheTask(const Design &attempt) const;
};

Result<Lesson> loadLesson(const QString &path);

/// One condition of a goal, as a design stands.
struct Condition
{
    QString text;
    bool isMet = false;
};

/// A finding counts even if the design accepts it.
Result<std::vector<Condition>> judge(const Lesson &lesson, const Design &attempt, Analyzer &analyzer,
                                     const Job &job = {});

} // namespace rowsmith
