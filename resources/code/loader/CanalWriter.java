import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.TableNotFoundException;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;

/**
 * Applies Canal's flat messages to the data and index tables. Use one for each thread. Acknowledge
 * a message only when write() has returned; after an IOException, write it again. README.md says
 * what it assumes.
 */
public final class CanalWriter {
  /** What became of a message. */
  public enum Outcome {
    WRITTEN,
    /** Written, but a row is in no index, since a value of the index's key is NULL. */
    WRITTEN_UNINDEXED,
    /** The message lacks a column of the design. Its cell was left as it is. */
    LACKS_COLUMN,
    /** It had been written before. */
    REPLAYED,
    /** It is of another table, or has no rows that are stored. */
    IGNORED,
    /** It changes the source table itself, as TRUNCATE does. Nothing was written. */
    DDL
  }

  private final Connection connection;
  private final Mapping mapping;
  private final Pattern sourceTables;
  private final StateTable stateTable;
  private final Set<TableName> knownTables = new HashSet<>();
  private StateTable.History history;
  private Instant oldest = Instant.MIN;

  /** The source tables are a regular expression for database.table, as in Canal's own filter. */
  public CanalWriter(Connection connection, Mapping mapping, String sourceTables) {
    this.connection = connection;
    this.mapping = mapping;
    this.sourceTables = Pattern.compile(sourceTables, Pattern.CASE_INSENSITIVE);
    this.stateTable = new StateTable(connection, mapping);
  }

  /** Rows before this time are no longer stored, since the tables of their periods were dropped. */
  public void forgetBefore(Instant time) {
    oldest = time;
  }

  /**
   * Writes a message whose position is known, so that a replay changes nothing. With Kafka, the
   * source is the topic and partition. Throws IllegalArgumentException, having written nothing, if
   * the message or one of its rows cannot be used.
   */
  public Outcome write(String json, String source, long offset) throws IOException {
    if (offset < 0) {
      throw new IllegalArgumentException("An offset cannot be negative");
    }
    return write(CanalMessage.parse(json), Objects.requireNonNull(source), offset);
  }

  /**
   * Writes a message with no position. A replay, in order and to the end, gives the same values.
   */
  public Outcome write(String json) throws IOException {
    return write(CanalMessage.parse(json), null, 0);
  }

  private Outcome write(CanalMessage message, String source, long offset) throws IOException {
    if (!sourceTables.matcher(message.database + "." + message.table).matches()) {
      return Outcome.IGNORED;
    }
    if (message.isDdl) {
      return Outcome.DDL;
    }
    List<Change> changes = changesOf(message);
    Set<String> keys = new HashSet<>();
    changes.forEach(change -> keys.addAll(change.stateKeys));
    boolean lacksColumn = changes.stream().anyMatch(change -> change.lacksColumn);
    if (keys.isEmpty()) {
      return lacksColumn ? Outcome.LACKS_COLUMN : Outcome.IGNORED;
    }
    if (history == null) {
      history = stateTable.historyForWriter(message.es);
    }
    Map<String, StateTable.State> states = stateTable.read(keys, source);

    // Canal's time is to the second, and a delete hides a put of the same stamp. So each change is
    // stamped later than the last of its record.
    Map<TableName, List<Mutation>> mutations = new LinkedHashMap<>();
    for (Change change : changes) {
      long stamp = Math.max(message.es, history.stamp + 1);
      for (String key : change.stateKeys) {
        stamp = Math.max(stamp, states.get(key).stamp + 1);
      }
      for (String key : change.stateKeys) {
        states.get(key).stamp = stamp;
      }
      change.mutations(
          stamp,
          (table, mutation) ->
              mutations.computeIfAbsent(table, t -> new ArrayList<>()).add(mutation));
    }

    // The state is written last, so any that has this offset proves that the rows were written.
    boolean isReplay = states.values().removeIf(state -> state.offset >= offset);
    if (!isReplay) {
      apply(mutations);
    }
    states.values().forEach(state -> state.offset = offset);
    stateTable.write(states, source);
    if (isReplay || lacksColumn) {
      return isReplay ? Outcome.REPLAYED : Outcome.LACKS_COLUMN;
    }
    return changes.stream().allMatch(c -> c.unindexed.isEmpty())
        ? Outcome.WRITTEN
        : Outcome.WRITTEN_UNINDEXED;
  }

  private List<Change> changesOf(CanalMessage message) {
    List<Change> changes = new ArrayList<>();
    if (message.data == null
        || !Arrays.asList("INSERT", "UPDATE", "DELETE").contains(message.type)) {
      return changes;
    }
    for (int row = 0; row < message.data.size(); row++) {
      try {
        changes.add(new Change(mapping, message, row, oldest));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "Row " + (row + 1) + " of the message: " + e.getMessage(), e);
      }
    }
    return changes;
  }

  private void apply(Map<TableName, List<Mutation>> mutations) throws IOException {
    // A period that was dropped has nothing left to delete.
    for (TableName name : new ArrayList<>(mutations.keySet())) {
      if (!exists(name) && mutations.remove(name).stream().anyMatch(Put.class::isInstance)) {
        throw new TableNotFoundException(name);
      }
    }
    for (Map.Entry<TableName, List<Mutation>> batch : mutations.entrySet()) {
      try (Table table = connection.getTable(batch.getKey())) {
        table.batch(batch.getValue(), new Object[batch.getValue().size()]);
      } catch (IOException e) {
        knownTables.clear();
        throw e;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("Interrupted while writing to " + batch.getKey());
      }
    }
  }

  private boolean exists(TableName name) throws IOException {
    if (knownTables.contains(name)) {
      return true;
    }
    try (Admin admin = connection.getAdmin()) {
      return admin.tableExists(name) && knownTables.add(name);
    }
  }
}
