#pragma once

#include "core/base/bytes.h"

#include <vector>

namespace rowsmith {

/// One line of a JSON Lines file: an object, which is one row, or a flat message of Canal, which holds any
/// number.
struct JsonLine
{
    /// Members in their order, each as written, with a.b for a nested one. Null is empty, and arrays are left
    /// out.
    using Row = std::vector<std::pair<Bytes, Bytes>>;

    /// Of a message, those that it inserts or updates.
    std::vector<Row> rows;
    /// The rest is of a message alone. Its table is "database.table" without digits, so that shards are one.
    Bytes table = {};
    std::vector<Bytes> primaryKey = {};
    /// The columns that MySQL holds as text or decimals, however much they look like whole numbers.
    std::vector<Bytes> textColumns = {};
    std::vector<Bytes> timeColumns = {};

    /// A blank line has no rows. An error has its column.
    static Result<JsonLine> read(BytesView line);
};

bool looksLikeJsonLines(BytesView text);

/// Calls \a visit with each line of \a text, without its end.
template<typename Visit>
Status forEachLine(BytesView text, char newline, Visit visit)
{
    while (!text.empty()) {
        const size_t end = std::min(text.find(newline), text.size());
        RS_CHECK(visit(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return {};
}

} // namespace rowsmith
