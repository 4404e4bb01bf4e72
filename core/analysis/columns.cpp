#include "core/analysis/columns.h"

#include "core/schema/edits.h"

namespace rowsmith {

std::vector<StoredColumn> columnsOf(const Design &design, LayoutId id, const Scope &scope)
{
    const Table &table = design.tables[id.table];
    const Family first = design.familiesOf(id).front();
    std::vector<StoredColumn> columns;
    for (const Field &field : table.fields) {
        std::optional<CellAddress> address = id.index ? std::nullopt : field.column;
        if (id.index && table.indexes[*id.index].include.contains(field.name))
            address = cellNamed(first, field.name);
        if (!address)
            continue;
        if (Result<CellProgram> program = cellOf(field, *address, scope))
            columns.push_back({*address, field.storedAs(), std::move(*program), field.name});
    }
    if (id.index) {
        // Last, so that it wins over a field of its name.
        const CellAddress pointer = cellNamed(first, u"k"_s);
        columns.push_back({pointer,
                           table.rowkey,
                           {KeyProgram::compile(pointer.qualifier, scope).value(),
                            KeyProgram::compile(table.rowkey, scope).value()}});
    }
    return columns;
}

std::vector<Part> addressOf(const Template &rowkey, const StoredColumn &column)
{
    std::vector<Part> parts = rowkey.parts;
    std::ranges::copy(column.address.qualifier.parts, std::back_inserter(parts));
    return parts;
}

} // namespace rowsmith
