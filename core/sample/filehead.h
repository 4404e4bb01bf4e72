#pragma once

#include "core/sample/csvparser.h"
#include "core/sample/textfile.h"

#include <QSet>

#include <map>

namespace rowsmith {

/// What the start of a sample file tells: its columns, and of CSV or TSV its separator and where its header
/// is.
struct FileHead
{
    static constexpr int64_t bytesRead = 1 << 20;

    CsvDialect dialect;
    QStringList headers;
    int64_t headerLine = 1;
    /// The offset of what follows the header, and the lines before that.
    int64_t bodyOffset = 0;
    int64_t linesBeforeBody = 0;
    /// The first rows under the header.
    std::vector<std::vector<Bytes>> rows;

    /// The file is JSON Lines, which have no header: a column is a member's name.
    bool isJson = false;
    std::map<Bytes, size_t> columnsByMember;
    /// If they are Canal's messages: the table whose columns these are, and what MySQL says of them.
    Bytes canalTable;
    QStringList primaryKey;
    QStringList textColumns;
    QStringList timeColumns;

    /// The header is the row with most of the \a wanted names, or else the first that is full.
    static Result<FileHead> read(const TextFile &file, const QStringList &wanted);

    /// Matches in any letter case; failing that, with "Order No" the same as order_no.
    Result<size_t> findColumn(const QString &name) const;

private:
    static constexpr int64_t mostMembers = 10'000;

    static Result<FileHead> readJson(BytesView text, char newline, const QSet<QString> &wanted);
};

/// A header as a field's name: "Order No." gives order_no.
QString fieldNameFor(const QString &header);

} // namespace rowsmith
