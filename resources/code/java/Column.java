import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/** One value, with the family and qualifier under which it is stored. */
public final class Column {
  public final byte[] family;
  public final byte[] qualifier;
  public final byte[] value;

  Column(String family, byte[] qualifier, byte[] value) {
    this.family = Bytes.toBytes(family);
    this.qualifier = qualifier;
    this.value = value;
  }

  public Put addTo(Put put) {
    return put.addColumn(family, qualifier, value);
  }
}
