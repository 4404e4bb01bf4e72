import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.util.Bytes;

/** What one record writes to one table. */
final class Row {
  final Layout layout;
  final TableName table;
  final byte[] key;

  /** By nameOf(), in HBase's order within each family. */
  final Map<String, Column> columns = new TreeMap<>();

  /** The names of those whose qualifier comes from the record. */
  final Set<String> ownNames = new HashSet<>();

  /** Those with a constant qualifier whose value is NULL. */
  final List<Column> nullColumns = new ArrayList<>();

  Row(Layout layout, TableName table, byte[] key) {
    this.layout = layout;
    this.table = table;
    this.key = key;
  }

  static String nameOf(Column column) {
    return Bytes.toString(column.family)
        + ':'
        + new String(column.qualifier, StandardCharsets.ISO_8859_1);
  }

  /** The table and the key, as MultiTableHFileOutputFormat wants them. */
  byte[] address() {
    return Bytes.add(table.getName(), Bytes.toBytes(";"), key);
  }

  @Override
  public String toString() {
    return "row " + Bytes.toStringBinary(key) + " of " + table;
  }
}
