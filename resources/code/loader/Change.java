import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.MD5Hash;

/** One changed row of MySQL, as the HBase rows that it had and those that it has now. */
final class Change {
  /** The rows of the state table that order this change against others. */
  final Set<String> stateKeys = new LinkedHashSet<>();

  final List<String> unindexed = new ArrayList<>();
  boolean lacksColumn;
  private List<Row> before = Collections.emptyList();
  private List<Row> after = Collections.emptyList();

  /** Throws IllegalArgumentException if the new row cannot be stored. */
  Change(Mapping mapping, CanalMessage message, int row, Instant oldest) {
    Map<String, String> image = message.after(row);
    if (image != null) {
      Values values = message.valuesOf(image, mapping, false);
      lacksColumn = !values.byField.keySet().containsAll(mapping.needed);
      if (mapping.rollover == null || !values.time(mapping.rollover).isBefore(oldest)) {
        after = rowsOf(mapping, values, unindexed);
      }
    }
    image = message.before(row);
    try {
      if (image != null) {
        before = rowsOf(mapping, message.valuesOf(image, mapping, true), new ArrayList<>());
      }
    } catch (IllegalArgumentException noKey) {
      // What gives no key was never stored, unless the message only lacks the key's column.
      lacksColumn |= noKey instanceof Values.Missing && ((Values.Missing) noKey).isUnknown;
    }
  }

  private List<Row> rowsOf(Mapping mapping, Values values, List<String> problems) {
    List<Row> rows = mapping.rowsOf(values, problems::add);
    stateKeys.add(mapping.stateKey(values));
    for (Row row : rows) {
      // Another record's delete of this row, in this second, would hide our put.
      if (row.layout.owner != Layout.Owner.ONE_RECORD) {
        stateKeys.add(MD5Hash.getMD5AsHex(row.address()));
      }
    }
    return rows;
  }

  /** No cell is both put and deleted, so they can share the stamp and go in any order. */
  void mutations(long stamp, BiConsumer<TableName, Mutation> out) {
    for (Row row : after) {
      Put put = new Put(row.key, stamp);
      row.columns.values().forEach(column -> column.addTo(put));
      if (!put.isEmpty()) {
        out.accept(row.table, put);
      }
      // History may hold a value for a column that is NULL now.
      deleteColumns(row, row.nullColumns, row, stamp, out);
    }
    for (Row old : before) {
      Row kept =
          after.stream()
              .filter(row -> Arrays.equals(row.address(), old.address()))
              .findAny()
              .orElse(null);
      if (kept == null && old.layout.owner != Layout.Owner.MANY_RECORDS) {
        out.accept(old.table, new Delete(old.key, stamp));
        continue;
      }
      List<Column> gone = new ArrayList<>(old.columns.values());
      if (kept == null) {
        gone.removeIf(column -> !old.ownNames.contains(Row.nameOf(column)));
      }
      deleteColumns(old, gone, kept, stamp, out);
    }
  }

  private static void deleteColumns(
      Row row, List<Column> columns, Row kept, long stamp, BiConsumer<TableName, Mutation> out) {
    Delete delete = new Delete(row.key, stamp);
    for (Column column : columns) {
      if (kept == null || !kept.columns.containsKey(Row.nameOf(column))) {
        delete.addColumns(column.family, column.qualifier, stamp);
      }
    }
    // With no columns, it would delete the whole row.
    if (!delete.isEmpty()) {
      out.accept(row.table, delete);
    }
  }
}
