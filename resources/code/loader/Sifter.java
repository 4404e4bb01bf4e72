import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Within one task: decides which records are stored, and counts and keeps those that are not. */
final class Sifter<K, V> {
  enum Count {
    RECORDS,
    BAD_ROWS,
    DUPLICATES,
    UNREADABLE_FILES,
    REPLACED_BY_LATER_ROWS,
    CHANGED_LIVE
  }

  static final String REJECTED = "rejected";
  static final String TABLES = "tables";

  /** A record that wants to write a row. */
  static final class Claim {
    SourceRow source;
    Values values;
    List<Row> rows;
    Row row;
  }

  final Mapping mapping;
  private final TaskInputOutputContext<?, ?, K, V> context;
  private final MultipleOutputs<K, V> outputs;

  Sifter(TaskInputOutputContext<?, ?, K, V> context) {
    this.mapping = Mappings.of(context.getConfiguration());
    this.context = context;
    this.outputs = new MultipleOutputs<>(context);
  }

  static void addOutputs(Job job) {
    FileOutputFormat.setCompressOutput(job, false);
    for (String name : Arrays.asList(REJECTED, TABLES)) {
      MultipleOutputs.addNamedOutput(
          job, name, TextOutputFormat.class, NullWritable.class, Text.class);
    }
  }

  void note(String output, String line) throws IOException, InterruptedException {
    outputs.write(output, NullWritable.get(), new Text(line));
  }

  void reject(SourceRow row, Count count, String reason) throws IOException, InterruptedException {
    context.getCounter(count).increment(1);
    note(REJECTED, row.rejected(reason));
  }

  /**
   * Of the records that have one row's address, those to store. A repeat of a record replaces it.
   * Of different records that would mix or overwrite their cells, the first is stored.
   */
  List<Claim> winners(byte[] address, Iterable<SourceRow> sources)
      throws IOException, InterruptedException {
    List<Claim> claims = new ArrayList<>();
    for (SourceRow source : sources) {
      Claim claim = new Claim();
      claim.source = source.copy();
      claim.values = source.values(mapping);
      claim.rows = mapping.rowsOf(claim.values, reported -> {});
      claim.rows.stream()
          .filter(row -> Arrays.equals(row.address(), address))
          .forEach(row -> claim.row = row);
      claims.add(claim);
    }
    if (claims.size() == 1) {
      return claims;
    }
    claims.sort(
        Comparator.comparingLong(this::arrivalOf)
            .thenComparing(claim -> claim.source.fileOrder())
            .thenComparingLong(claim -> claim.source.line));
    Map<Object, Claim> records = new LinkedHashMap<>();
    claims.forEach(
        c -> records.put(mapping.identifies(c.values) ? mapping.stateKey(c.values) : c, c));
    context.getCounter(Count.REPLACED_BY_LATER_ROWS).increment(claims.size() - records.size());

    List<Claim> winners = new ArrayList<>();
    Map<String, Claim> writers = new HashMap<>();
    for (Claim claim : records.values()) {
      boolean isShared = claim.row.layout.owner == Layout.Owner.MANY_RECORDS;
      Claim rival = isShared || winners.isEmpty() ? rivalOf(claim.row, writers) : winners.get(0);
      if (rival == null) {
        winners.add(claim);
        claim.row.columns.keySet().forEach(name -> writers.put(name, claim));
      } else {
        reject(
            claim.source,
            Count.DUPLICATES,
            "Line " + rival.source.line + " of " + rival.source.file + " also gives " + claim.row);
      }
    }
    return winners;
  }

  /** The records of a wide row may repeat what they have in common. */
  private static Claim rivalOf(Row row, Map<String, Claim> writers) {
    for (Map.Entry<String, Column> cell : row.columns.entrySet()) {
      Claim other = writers.get(cell.getKey());
      if (other != null
          && (row.ownNames.contains(cell.getKey())
              || !Arrays.equals(
                  other.row.columns.get(cell.getKey()).value, cell.getValue().value))) {
        return other;
      }
    }
    return null;
  }

  private long arrivalOf(Claim claim) {
    Object value = claim.values.byField.get(mapping.arrival);
    return value instanceof Instant
        ? ((Instant) value).toEpochMilli()
        : value == null ? 0 : (Long) value;
  }

  void close() throws IOException, InterruptedException {
    outputs.close();
  }
}
