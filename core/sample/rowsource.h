#pragma once

#include "core/sample/generators.h"
#include "core/sample/samplefile.h"
#include "core/sample/weighted.h"

namespace rowsmith {

/// Every row of a table's workload or sample file, by its number in order of arrival. Nothing is stored for
/// generated fields: they are made when asked for. It never changes, so any thread may use it.
class RowSource
{
public:
    /// \a file is null unless the table has a sample file.
    static Result<RowSource> create(const Table &table, Scope scope, std::shared_ptr<const SampleFile> file);

    int64_t size() const { return m_file ? m_file->size() : m_timeline.rows(); }
    const Scope &scope() const { return m_scope; }
    const Timeline &timeline() const { return m_timeline; }
    const SampleFile *file() const { return m_file.get(); }

    /// Fills the columns of \a fields for the rows of \a batch.
    void fill(Batch &batch, std::span<const size_t> fields) const;
    Batch rowAt(int64_t row, std::span<const size_t> fields) const;

    /// The values that a field can have in production, which for a file are more than it holds.
    Reach reach(size_t field) const;
    /// The field's place among the file's columns, if it is read from there.
    std::optional<size_t> fileColumn(size_t field) const { return m_fields[field].fileColumn; }
    /// How many rows' values a field that is tied to another draws on, or 1.
    double lendersOf(size_t field) const { return double(m_fields[field].lenders); }

private:
    struct FieldSource
    {
        std::optional<size_t> fileColumn;
        ValueType madeType = ValueType::Int;
        ValueMaker maker;
        std::optional<KeyProgram> derivation;
        std::optional<size_t> per;
        std::optional<int64_t> pool;
        std::optional<ZipfPick> zipf;
        bool inTurn = false;
        uint64_t rowsPerTurn = 1;
        uint64_t drawSeed = 0;
        /// Of a tied field: how many rows it may borrow from, and its owners if they can be ranked.
        int64_t lenders = 1;
        std::optional<NumberRange> owners;
    };

    void tie(FieldSource &source, const Field &field, const Field &owner) const;
    void derive(const FieldSource &source, Batch &batch, std::vector<bool> &filled, Batch &borrowed,
                Column &out) const;
    void fillField(size_t field, Batch &batch, std::vector<bool> &filled) const;
    Buffer<int64_t> borrowedRows(const FieldSource &source, const Batch &batch) const;

    Scope m_scope;
    Timeline m_timeline;
    std::shared_ptr<const SampleFile> m_file;
    std::vector<FieldSource> m_fields;
};

} // namespace rowsmith
