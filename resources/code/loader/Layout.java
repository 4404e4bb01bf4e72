import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;

/** How records are laid out in the data table, or in one index. */
final class Layout {
  /** Whose a row is. */
  enum Owner {
    /** The key holds the identity. */
    ONE_RECORD,
    /** One record at a time, as with a unique column that can pass to another record. */
    RECORDS_IN_TURN,
    /** A wide row, in which each record has columns of its own. */
    MANY_RECORDS
  }

  final Owner owner;
  private final Column placeholder;
  private final Function<Values, TableName> table;
  private final Function<Values, byte[]> key;

  /** By their family and constant qualifier. */
  private final Map<Column, Function<Values, Column>> fixed = new LinkedHashMap<>();

  private final List<Function<Values, Column>> own = new ArrayList<>();
  private Function<byte[], Column> pointer;

  Layout(
      Owner owner,
      String firstFamily,
      Function<Values, TableName> table,
      Function<Values, byte[]> key) {
    this.owner = owner;
    this.placeholder = new Column(firstFamily, new byte[0], new byte[0]);
    this.table = table;
    this.key = key;
  }

  void fixedColumn(String family, byte[] qualifier, Function<Values, Column> column) {
    fixed.put(new Column(family, qualifier, null), column);
  }

  void ownColumn(Function<Values, Column> column) {
    own.add(column);
  }

  void pointer(Function<byte[], Column> column) {
    pointer = column;
  }

  /** Throws IllegalArgumentException if the values give no key. Only an index uses dataKey. */
  Row rowOf(Values values, byte[] dataKey) {
    Row row = new Row(this, table.apply(values), key.apply(values));
    if (row.key.length == 0 || row.key.length > HConstants.MAX_ROW_LENGTH) {
      throw new IllegalArgumentException(
          "A key of " + row.table + " has " + row.key.length + " bytes");
    }
    fixed.forEach((name, column) -> add(row, column, values, name));
    own.forEach(column -> add(row, column, values, null));
    // HBase holds no row without a cell.
    if (pointer != null || row.columns.isEmpty() && owner != Owner.MANY_RECORDS) {
      Column last = pointer != null ? pointer.apply(dataKey) : placeholder;
      row.columns.put(Row.nameOf(last), last);
    }
    return row;
  }

  private static void add(Row row, Function<Values, Column> make, Values values, Column fixedName) {
    try {
      Column column = make.apply(values);
      row.columns.put(Row.nameOf(column), column);
      if (fixedName == null) {
        row.ownNames.add(Row.nameOf(column));
      }
    } catch (Values.Missing e) {
      if (fixedName != null && !e.isUnknown) {
        row.nullColumns.add(fixedName);
      }
    } catch (IllegalArgumentException e) {
      if (!values.isPast) {
        throw e;
      }
    }
  }
}
