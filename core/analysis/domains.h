#pragma once

#include "core/sample/rowsource.h"

namespace rowsmith {

/// A part for each field, as it is.
std::vector<Part> partsOf(const QStringList &fields);

/// How a field's values follow from row to row.
enum class Course : uint8_t { Random, Counter, Clock, InTurn };

/// Of some parts of a key, taken together.
struct Odds
{
    /// How many values they can take.
    double values = 1;
    /// The share of all writes that the commonest gets.
    double top = 1;
};

/// What a table's fields can hold over so many days of its workload, and what follows for the parts of a key.
/// It reasons where a sample would be too thin: about the last row, five years on, or a collision a month.
/// It computes on demand, so one thread uses it at a time.
class Domains
{
public:
    Domains(const Table &table, std::shared_ptr<const RowSource> source, double days);

    /// The same fields over another time.
    Domains over(double days) const;

    const Table &table() const { return *m_table; }
    const RowSource &source() const { return *m_source; }
    double days() const { return m_days; }
    double writes() const { return double(m_table->workload.rowsPerDay) * m_days; }

    const Traits &traitsOf(size_t field) const;
    Traits traitsOf(const Part &part) const;
    Course courseOf(size_t field) const;
    /// Whether the part's field goes on to values that it never had, as counters and clocks do.
    bool grows(const Part &part) const;
    /// Whether no two rows have the same value.
    bool isUnique(size_t field) const;
    size_t numberOf(const QString &field) const { return m_table->findField(field).value_or(0); }

    /// For each field, the chance that \a parts are the same for two different values of it: 1 if they do not
    /// use it.
    std::vector<double> collisionsOf(std::span<const Part> parts) const;
    Odds oddsOf(std::span<const Part> parts) const;
    /// How many different values of \a parts the writes have.
    double distinct(std::span<const Part> parts) const;
    /// By the table's identity. An index keeps a row for each, since its writer deletes those that an update
    /// outdates.
    double records() const
    {
        return m_table->identity.isEmpty() ? writes() : distinct(partsOf(m_table->identity));
    }
    /// How many writes are expected to meet an earlier one's value of \a parts, if rows arrive at random.
    double expectedRepeats(std::span<const Part> parts) const;

    /// \a fields and those that follow from them. With \a byTemplate, only those that a reader can compute.
    QStringList determinedBy(QStringList fields, bool byTemplate) const;

private:
    struct Spread
    {
        Course course = Course::Random;
        double values = 1;
        /// The chance that two rows have the same value, and the share of the commonest.
        double same = 1;
        double top = 1;
    };

    const Spread &spreadOf(size_t field) const;
    Spread spreadOfGenerated(size_t field) const;
    Spread spreadOfColumn(size_t field) const;
    Traits traitsOfGenerated(size_t field) const;
    Traits traitsOfJoined(const Template &pattern) const;
    /// A field's spread among rows that agree in whatever else \a collisions tell apart.
    Spread spreadBeside(size_t field, const std::vector<double> &collisions) const;

    const Table *m_table;
    std::shared_ptr<const RowSource> m_source;
    double m_days;
    mutable std::map<size_t, Traits> m_traits;
    mutable std::map<size_t, Spread> m_spreads;
    /// Those of a file's columns do not depend on the days.
    std::shared_ptr<std::map<size_t, Spread>> m_columnSpreads = std::make_shared<std::map<size_t, Spread>>();
};

constexpr double fiveYears = 1826;

} // namespace rowsmith
