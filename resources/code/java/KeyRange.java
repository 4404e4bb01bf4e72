import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Scan;

/** The rows of a table from start up to, but not including, stop. An empty stop is the end. */
public final class KeyRange {
  public final TableName table;
  public final byte[] start;
  public final byte[] stop;

  KeyRange(TableName table, byte[] start, byte[] stop) {
    this.table = table;
    this.start = start;
    this.stop = stop;
  }

  public Scan toScan() {
    return new Scan().withStartRow(start).withStopRow(stop);
  }

  /** The same rows, last first. */
  public Scan toReversedScan() {
    return new Scan()
        .withStartRow(stop, stop.length == 0)
        .withStopRow(start, true)
        .setReversed(true);
  }
}
