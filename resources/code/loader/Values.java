import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.MD5Hash;

/** The values of one record, by field. */
final class Values {
  /** A value that was asked for is NULL. That makes no cell, and in a key a bad row. */
  static final class Missing extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The source did not say that it is NULL: it has no such column. */
    final boolean isUnknown;

    Missing(String field, boolean isUnknown) {
      super(field + (isUnknown ? " is no column of the source" : " has no value"));
      this.isUnknown = isUnknown;
    }

    @Override
    public Throwable fillInStackTrace() {
      return this;
    }
  }

  /** It has each field that the source has, with null for NULL. */
  final Map<String, Object> byField = new HashMap<>();

  /** They are only needed to find the rows to delete, which a bad value must not prevent. */
  boolean isPast;

  Instant time(String field) {
    return (Instant) get(field);
  }

  long number(String field) {
    return (Long) get(field);
  }

  String text(String field) {
    return (String) get(field);
  }

  byte[] bytes(String field) {
    return (byte[]) get(field);
  }

  private Object get(String field) {
    Object value = byField.get(field);
    if (value == null) {
      throw new Missing(field, !byField.containsKey(field));
    }
    return value;
  }

  /** A digest of some fields, as 32 hex digits. */
  String fingerprint(String... fields) {
    byte[][] pieces = new byte[fields.length][];
    for (int i = 0; i < fields.length; i++) {
      Object value = byField.get(fields[i]);
      byte[] bytes =
          value instanceof byte[]
              ? (byte[]) value
              : Bytes.toBytes(value == null ? "" : value.toString());
      pieces[i] =
          ByteBuffer.allocate(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes).array();
    }
    return MD5Hash.getMD5AsHex(Bytes.add(pieces));
  }
}
