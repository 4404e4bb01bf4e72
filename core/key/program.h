#pragma once

#include "core/key/steps.h"

#include <functional>

namespace rowsmith {

struct FieldType
{
    QString name;
    ValueType type;
    bool operator==(const FieldType &) const = default;
};

/// What a template may refer to. A field's place in the list is its number everywhere.
struct Scope
{
    std::vector<FieldType> fields;
    TimeZone zone = {};
    /// For @random.
    uint64_t seed = 0;
};

/// Some rows, as a column for each field. Only the columns that are needed are filled.
struct Batch
{
    /// The rows' numbers in the workload or the file.
    Buffer<int64_t> rows;
    std::vector<Column> columns;
};

using FieldReach = std::function<Reach(size_t field)>;

/// What one part made of one row, to show to the user.
struct PartTrace
{
    /// The source, then each step's output, as far as there is one.
    QStringList values;
    Bytes bytes;
    /// Why the part gives nothing, or empty.
    QString problem;
    bool operator==(const PartTrace &) const = default;
};

/// A template that was checked against its fields, ready to run a column at a time.
class KeyProgram
{
public:
    /// Buffers that one thread reuses from batch to batch.
    class Scratch
    {
    public:
        /// The memory that the steps have needed.
        int64_t bytes() const;

    private:
        friend KeyProgram;
        std::vector<Column> m_results;
        std::vector<const Column *> m_parts;
        Column m_spare;
        std::vector<uint8_t> m_failed;
    };

    /// An error gives its column in the template's text. Longer output than \a longest is missing. \a seed
    /// stands in for the scope's.
    static Result<KeyProgram> compile(const Template &pattern, const Scope &scope,
                                      size_t longest = longestRowKey, std::optional<uint64_t> seed = {});

    /// The numbers of the fields that it reads.
    const std::vector<size_t> &fields() const { return m_fields; }
    /// The type of a part's value after \a steps of its steps.
    ValueType typeAfter(size_t part, size_t steps) const;
    /// Whether the output is always text.
    bool givesText() const;

    /// Replaces \a out with the bytes for each row. A row that gives none is missing.
    void run(const Batch &batch, Scratch &scratch, Column &out) const;
    /// Runs the first row of \a batch, keeping what each part and step gave.
    std::vector<PartTrace> trace(const Batch &batch) const;

    /// The bytes that a part can give, from the values that each field can have.
    Reach reach(size_t part, const FieldReach &reachOfField) const;

    /// What the field of a part held if the part gave \a bytes, as text to show. Unset if its steps lose
    /// that.
    std::optional<QString> undo(size_t part, BytesView bytes) const;

private:
    struct CompiledPart
    {
        Part part;
        size_t field = 0;
        uint64_t seed = 0;
        ValueType sourceType = ValueType::Bytes;
        std::vector<const StepForm *> forms = {};
    };
    using Watcher = std::function<void(size_t part, const Step *step, const Column &values)>;

    void run(const Batch &batch, Scratch &scratch, Column &out, const Watcher &watch) const;
    const Column &sourceOf(size_t part, const Batch &batch, Scratch &scratch) const;
    QString display(const Column &values) const;
    void join(size_t firstPart, Scratch &scratch, Column &out) const;

    std::vector<CompiledPart> m_parts;
    std::vector<size_t> m_fields;
    TimeZone m_zone;
    size_t m_longest = longestRowKey;
};

/// The traits of the bytes of a part that compiles, from those of its field. With \a steps, those of the
/// value after so many steps.
Traits traitsOfPart(const Part &part, const Scope &scope, Traits field, std::optional<size_t> steps = {});

/// What a part that compiles makes of each of \a values of its field.
Column runPart(const Part &part, const TimeZone &zone, Column values);

} // namespace rowsmith
