#pragma once

#include "core/base/job.h"
#include "core/key/traits.h"
#include "core/schema/design.h"

#include <QDateTime>
#include <mutex>

namespace rowsmith {

/// Everything that decides what is read from a sample file. Equal requests give equal rows.
struct FileRequest
{
    struct Wanted
    {
        QString field;
        QString header;
        ValueType type;
        QString format;
        bool operator==(const Wanted &) const = default;
    };

    QString path;
    int64_t size = 0;
    QDateTime modified;
    QString encoding;
    QString timeZone;
    /// The table's fields that read from the file, in order.
    std::vector<Wanted> columns;
    std::optional<size_t> arrivalColumn;
    std::optional<int64_t> rows;
    bool operator==(const FileRequest &) const = default;

    static FileRequest of(const Design &design, const Table &table);
};

/// Neighbouring rows of a file.
struct FilePiece
{
    struct LineMark
    {
        size_t row;
        int64_t line;
    };

    /// How many rows of the whole file come before it.
    int64_t firstRecord = 0;
    size_t rows = 0;
    std::vector<Column> columns;
    /// The first row, and each that is not on the line after the one before.
    std::vector<LineMark> lines;

    int64_t lineOf(size_t row) const;
    FilePiece slice(size_t first, size_t count) const;
};

/// Cells that held something, but not a value of their field's type. They count as missing.
struct Unreadable
{
    static constexpr size_t mostExamples = 100;

    struct Example
    {
        int64_t line;
        /// Unset where the whole row is at fault.
        std::optional<size_t> column;
        QString why;
    };

    int64_t count = 0;
    std::vector<Example> examples;
};

/// The wanted columns of a file, typed and in memory. Rows are numbered in order of arrival.
class SampleFile
{
public:
    struct Contents
    {
        QString path;
        std::vector<FilePiece> pieces;
        Unreadable unreadable;
        /// Of each numeric column that has values, over the whole file.
        std::vector<std::optional<NumberRange>> ranges;
        /// The rows in the file, which are more than were kept if it was thinned.
        int64_t records = 0;
        /// Of a thinned file, how many neighbouring rows were kept together.
        size_t runLength = 1;
    };

    SampleFile(Contents contents, std::optional<size_t> arrivalColumn);

    int64_t size() const { return m_starts.back(); }
    const QString &path() const { return m_contents.path; }
    int64_t records() const { return m_contents.records; }
    size_t runLength() const { return m_contents.runLength; }
    const Unreadable &unreadable() const { return m_contents.unreadable; }

    /// Adds the values of \a rows to \a out.
    void gather(size_t column, std::span<const int64_t> rows, Column &out) const;
    int64_t lineOf(int64_t row) const;
    std::optional<NumberRange> rangeOf(size_t column) const { return m_contents.ranges.at(column); }
    /// Those of the values that the file holds.
    Traits traitsOf(size_t column) const;

private:
    int64_t storedAt(int64_t row) const { return m_arrival.empty() ? row : m_arrival[size_t(row)]; }
    size_t pieceOf(int64_t stored) const;
    void orderBy(size_t column);

    Contents m_contents;
    /// The rows before each piece, then all of them.
    std::vector<int64_t> m_starts = {0};
    /// Empty for file order.
    Buffer<uint32_t> m_arrival;
    /// Of text columns, found when first asked for.
    mutable std::mutex m_traitsLock;
    mutable std::map<size_t, Traits> m_traits;
};

} // namespace rowsmith
