#include "core/analysis/rowdetail.h"

#include "core/analysis/columns.h"

namespace rowsmith {
namespace {

std::optional<Bytes> runOn(const KeyProgram &program, const RowSource &source, int64_t row)
{
    KeyProgram::Scratch scratch;
    Column out;
    program.run(source.rowAt(row, program.fields()), scratch, out);
    return out.isMissing(0) ? std::nullopt : std::optional(Bytes(out.strings[0]));
}

std::vector<StoredCell> cellsOf(const Design &design, LayoutId id, const RowSource &source,
                                std::span<const int64_t> rows)
{
    std::map<std::pair<Bytes, Bytes>, Bytes> cells;
    for (const StoredColumn &column : columnsOf(design, id, source.scope())) {
        for (const int64_t row : rows) {
            const std::optional<Bytes> qualifier = runOn(column.program.qualifier, source, row);
            if (const std::optional<Bytes> value =
                    qualifier ? runOn(column.program.value, source, row) : std::nullopt)
                cells[{column.address.family.toStdString(), *qualifier}] = *value;
        }
    }
    std::vector<StoredCell> sorted;
    sorted.reserve(cells.size());
    for (const auto &[address, value] : cells)
        sorted.push_back({toText(address.first), address.second, value});
    return sorted;
}

/// The width of each part, where it is the same in all of some rows from all over the sample.
std::vector<std::optional<size_t>> fixedWidths(const KeyedSample &sample, size_t parts)
{
    constexpr size_t probes = 64;
    std::vector<std::optional<size_t>> widths(parts);
    for (size_t probe = 0; probe < probes && sample.recordCount() > 0; ++probe) {
        const int64_t row =
            sample.selection.rows[sample.records.sorted[probe * (sample.recordCount() - 1) / (probes - 1)]];
        const std::vector<PartTrace> traces =
            sample.program.trace(sample.source->rowAt(row, sample.program.fields()));
        for (size_t part = 0; part < parts; ++part) {
            if (probe == 0)
                widths[part] = traces[part].bytes.size();
            else if (widths[part] != traces[part].bytes.size())
                widths[part].reset();
        }
    }
    return widths;
}

/// Where the part ends that starts \a key, if that can be told.
std::optional<size_t> partLength(const Template &rowkey, size_t part,
                                 const std::vector<std::optional<size_t>> &widths, BytesView key)
{
    const size_t next = part + 1;
    if (next == rowkey.parts.size())
        return key.size();
    const bool literalFollows = rowkey.parts[next].isLiteral();
    const size_t width = widths[part].value_or(Bytes::npos);
    if (width <= key.size() && (!literalFollows || key.substr(width).starts_with(rowkey.parts[next].literal)))
        return width;
    size_t rest = 0;
    for (size_t later = next; later < widths.size() && rest <= key.size(); ++later)
        rest += widths[later].value_or(key.size() + 1);
    const size_t length = literalFollows ? key.find(rowkey.parts[next].literal) : key.size() - rest;
    return length <= key.size() ? std::optional(length) : std::nullopt;
}

} // namespace

std::vector<StoredCell> cellsOfRow(const Design &design, LayoutId id, const KeyedSample &sample,
                                   size_t position)
{
    constexpr size_t mostRecords = 200;
    const BytesView key = sample.keys[position];
    std::vector<int64_t> rows = {sample.selection.rows[position]};
    for (size_t rank = sample.rankOf(key);
         rank < sample.recordCount() && sample.sortedKey(rank) == key && rows.size() < mostRecords; ++rank)
        rows.push_back(sample.selection.rows[sample.records.sorted[rank]]);
    // The selected record writes last, so its values are the ones that show.
    std::ranges::rotate(rows, rows.begin() + 1);
    return cellsOf(design, id, *sample.source, rows);
}

std::vector<StoredCell> cellsOfRecord(const Design &design, LayoutId id, const RowSource &source, int64_t row)
{
    return cellsOf(design, id, source, {&row, 1});
}

std::vector<DecodedPart> decodeKey(const Template &rowkey, const KeyedSample &sample, BytesView key)
{
    const std::vector<std::optional<size_t>> widths = fixedWidths(sample, rowkey.parts.size());
    std::vector<DecodedPart> parts;
    for (size_t i = 0; i < rowkey.parts.size(); ++i) {
        const Part &part = rowkey.parts[i];
        const std::optional<size_t> length =
            part.isLiteral() ? part.literal.size() : partLength(rowkey, i, widths, key);
        if (!length || !key.starts_with(part.literal))
            return {};
        const BytesView bytes = key.substr(0, *length);
        parts.push_back({Bytes(bytes), sample.program.undo(i, bytes).value_or(QString())});
        key.remove_prefix(*length);
    }
    return key.empty() ? parts : std::vector<DecodedPart>();
}

} // namespace rowsmith
