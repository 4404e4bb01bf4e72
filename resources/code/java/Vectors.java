import java.util.List;
import java.util.zip.CRC32;
import org.apache.hadoop.hbase.util.Bytes;

/** Results as text, to compare with those that were simulated. */
final class Vectors {
  private Vectors() {}

  static String showColumn(Column column) {
    byte[] name = Bytes.add(column.family, Bytes.toBytes(":"), column.qualifier);
    return Bytes.toHex(name) + "=" + Bytes.toHex(column.value);
  }

  /** The count, the first range, and a checksum of all. */
  static String showRanges(List<KeyRange> ranges) {
    CRC32 checksum = new CRC32();
    ranges.forEach(range -> checksum.update(Bytes.toBytes(showRange(range))));
    return ranges.size() + " from " + showRange(ranges.get(0)) + " #" + checksum.getValue();
  }

  private static String showRange(KeyRange range) {
    return range.table + " " + Bytes.toHex(range.start) + ".." + Bytes.toHex(range.stop);
  }
}
