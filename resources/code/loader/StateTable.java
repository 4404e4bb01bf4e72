import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * What the writer remembers of each record, even a deleted one: its last timestamp, and how far
 * each source has been read. One more row holds the timestamp that parts history from live changes.
 */
final class StateTable {
  private static final byte[] FAMILY = Bytes.toBytes("s");
  private static final byte[] STAMP = Bytes.toBytes("t");
  private static final byte[] HISTORY = Bytes.toBytes("history");

  /** The state of one record. A stamp or an offset that was never stored is -1. */
  static final class State {
    long stamp = -1;
    long offset = -1;
  }

  /** The timestamp of all history. Once a writer has started, it is fixed. */
  static final class History {
    final long stamp;
    final boolean isLive;

    History(long stamp, boolean isLive) {
      this.stamp = stamp;
      this.isLive = isLive;
    }
  }

  private final Connection connection;
  private final Mapping mapping;

  StateTable(Connection connection, Mapping mapping) {
    this.connection = connection;
    this.mapping = mapping;
  }

  /** For a bulk load: now, unless a writer has started. */
  History historyForLoad() throws IOException {
    return settleHistory(System.currentTimeMillis(), false);
  }

  /** For a writer: that of any earlier load, or else just before its first change. */
  History historyForWriter(long firstChange) throws IOException {
    return settleHistory(Math.max(firstChange - 1, 0), true);
  }

  private History settleHistory(long proposed, boolean isLive) throws IOException {
    try (Table table = connection.getTable(mapping.stateTable)) {
      while (true) {
        byte[] stored = table.get(new Get(HISTORY)).getValue(FAMILY, STAMP);
        if (stored != null && stored[Long.BYTES] != 0) {
          return new History(Bytes.toLong(stored), true);
        }
        long stamp =
            stored == null ? proposed : Math.max(Bytes.toLong(stored), isLive ? 0 : proposed);
        Put put =
            new Put(HISTORY)
                .addColumn(FAMILY, STAMP, Bytes.add(Bytes.toBytes(stamp), Bytes.toBytes(isLive)));
        if (replace(table, stored, put)) {
          return new History(stamp, isLive);
        }
      }
    }
  }

  @SuppressWarnings("deprecation") // What replaces it needs HBase 2.4, and is not in older servers.
  private static boolean replace(Table table, byte[] stored, Put put) throws IOException {
    Table.CheckAndMutateBuilder check = table.checkAndMutate(HISTORY, FAMILY).qualifier(STAMP);
    return (stored == null ? check.ifNotExists() : check.ifEquals(stored)).thenPut(put);
  }

  /** The source may be null, for no offsets. */
  Map<String, State> read(Collection<String> keys, String source) throws IOException {
    List<Get> gets = new ArrayList<>();
    keys.forEach(key -> gets.add(new Get(Bytes.fromHex(key))));
    Result[] results;
    try (Table table = connection.getTable(mapping.stateTable)) {
      results = table.get(gets);
    }
    Map<String, State> states = new HashMap<>();
    int place = 0;
    for (String key : keys) {
      State state = new State();
      state.stamp = number(results[place], STAMP);
      state.offset = source == null ? -1 : number(results[place], offsetColumn(source));
      states.put(key, state);
      place++;
    }
    return states;
  }

  void write(Map<String, State> states, String source) throws IOException {
    List<Put> puts = new ArrayList<>();
    states.forEach(
        (key, state) -> {
          // Under its own stamp, so that a server's clock cannot reorder it.
          Put put =
              new Put(Bytes.fromHex(key), state.stamp)
                  .addColumn(FAMILY, STAMP, Bytes.toBytes(state.stamp));
          puts.add(
              source == null
                  ? put
                  : put.addColumn(FAMILY, offsetColumn(source), Bytes.toBytes(state.offset)));
        });
    try (Table table = connection.getTable(mapping.stateTable)) {
      table.put(puts);
    }
  }

  private static byte[] offsetColumn(String source) {
    return Bytes.toBytes("@" + source);
  }

  private static long number(Result result, byte[] qualifier) {
    byte[] value = result.getValue(FAMILY, qualifier);
    return value == null ? -1 : Bytes.toLong(value);
  }
}
