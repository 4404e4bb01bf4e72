import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.MD5Hash;

/** How the records of one source table become data and index rows. Each table has a subclass. */
public abstract class Mapping {
  final String name;
  final TableName stateTable;

  /** Each comes after those that it is derived from. */
  final List<Field> fields = new ArrayList<>();

  /** The fields that the keys and cells read. */
  final List<String> needed = new ArrayList<>();

  /** The fields that make two rows the same record. With none, every row is another record. */
  String[] identity = {};

  /** Those that say where a record is stored, which stand in for an identity in the writer. */
  String[] addressFields = {};

  /** The field by which rows of a file are ordered, if not by their place in it. */
  String arrival;

  /** The time that picks the table, if there is one for each period. */
  String rollover;

  String encoding = "UTF-8";

  private final Map<String, Long> saltBounds = new LinkedHashMap<>();
  private final List<Layout> layouts = new ArrayList<>();

  Mapping(String name, String stateTable) {
    this.name = name;
    this.stateTable = TableName.valueOf(stateTable);
  }

  final Field field(String fieldName, Field.Type type) {
    needed.add(fieldName);
    return input(fieldName, type);
  }

  /** A field that is only needed to derive another. */
  final Field input(String fieldName, Field.Type type) {
    Field field = new Field(fieldName, type);
    fields.add(field);
    return field;
  }

  final void salt(String fieldName, long bound) {
    saltBounds.put(fieldName, bound);
  }

  /** The data table comes first. */
  final Layout layout(
      Layout.Owner owner,
      String firstFamily,
      Function<Values, TableName> table,
      Function<Values, byte[]> key) {
    Layout layout = new Layout(owner, firstFamily, table, key);
    layouts.add(layout);
    return layout;
  }

  /** The columns that are needed, and that a source neither has nor lets us derive. */
  final List<String> lacking(Predicate<Field> isInSource) {
    List<String> known = new ArrayList<>();
    List<String> lacking = new ArrayList<>();
    for (Field field : fields) {
      if (isInSource.test(field)
          || field.derivation != null && known.containsAll(Arrays.asList(field.inputs))) {
        known.add(field.name);
      } else if (needed.contains(field.name)) {
        lacking.add(field.header);
      }
    }
    return lacking;
  }

  /** Adds the derived fields that the source lacks, and the salts. */
  final Values complete(Values values) {
    for (Field field : fields) {
      if (field.derivation != null && !values.byField.containsKey(field.name)) {
        try {
          values.byField.put(field.name, field.derivation.apply(values));
        } catch (Values.Missing e) {
          if (!e.isUnknown) {
            values.byField.put(field.name, null);
          }
        }
      }
    }
    // A salt that followed no rule would put a retry or an update into another row.
    saltBounds.forEach(
        (salt, bound) -> {
          String record =
              values.fingerprint(identity.length > 0 ? identity : needed.toArray(new String[0]));
          long hash =
              Long.parseLong(
                  MD5Hash.getMD5AsHex(Bytes.toBytes(record + salt)).substring(0, 15), 16);
          values.byField.put(salt, hash % bound);
        });
    return values;
  }

  /** Whether the values say which record they are. */
  final boolean identifies(Values values) {
    return identity.length > 0
        && Arrays.stream(identity).allMatch(field -> values.byField.get(field) != null);
  }

  /** The record's row in the state table. */
  final String stateKey(Values values) {
    return values.fingerprint(identifies(values) ? identity : addressFields);
  }

  /**
   * The data row, then the index rows. Throws IllegalArgumentException if there can be no data row.
   * An index whose key cannot be made, as of a NULL, is left out and reported.
   */
  final List<Row> rowsOf(Values values, Consumer<String> unindexed) {
    List<Row> rows = new ArrayList<>();
    rows.add(layouts.get(0).rowOf(values, null));
    for (Layout index : layouts.subList(1, layouts.size())) {
      try {
        rows.add(index.rowOf(values, rows.get(0).key));
      } catch (IllegalArgumentException e) {
        unindexed.accept("No index row: " + e.getMessage());
      }
    }
    return rows;
  }
}
