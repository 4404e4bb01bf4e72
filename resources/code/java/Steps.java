import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import org.apache.hadoop.hbase.util.Bytes;

/** The steps that the design's templates use. Times are milliseconds since 1970. */
final class Steps {
  private Steps() {}

  static final ZoneId ZONE = @ZONE@;

  private static final Map<String, DateTimeFormatter> FORMATS = new ConcurrentHashMap<>();

  static byte[] concat(byte[]... parts) {
    return Bytes.add(parts);
  }

  static String formatDate(long time, String pattern) {
    return FORMATS
        .computeIfAbsent(pattern, p -> DateTimeFormatter.ofPattern(p, Locale.ROOT).withZone(ZONE))
        .format(Instant.ofEpochMilli(time));
  }

  static long floorTime(long time, long seconds) {
    return time - Math.floorMod(time, seconds * 1000);
  }

  static byte[] lowBytes(long value, int count) {
    return Bytes.tail(Bytes.toBytes(value), count);
  }

  static long readNumber(byte[] value, boolean signed) {
    if (value.length < 1 || value.length > Long.BYTES) {
      throw new IllegalArgumentException("Not 1 to 8 bytes: " + Bytes.toStringBinary(value));
    }
    long number = signed && value[0] < 0 ? -1 : 0;
    for (byte b : value) {
      number = number << 8 | b & 0xFF;
    }
    return number;
  }

  static String padNumber(long value, int width) {
    String digits = Long.toString(value);
    return value < 0 ? "-" + padText(digits.substring(1), width - 1) : padText(digits, width);
  }

  static String padText(String value, int width) {
    StringBuilder padded = new StringBuilder();
    for (int length = value.codePointCount(0, value.length()); length < width; length++) {
      padded.append('0');
    }
    return padded.append(value).toString();
  }

  static byte[] padRight(byte[] value, int width, byte[] filler) {
    byte[] padded = Arrays.copyOf(value, Math.max(value.length, width));
    Arrays.fill(padded, value.length, padded.length, filler[0]);
    return padded;
  }

  /** Counts code points. A short value gives what it has. */
  static String sliceText(String value, int from, int count) {
    int length = value.codePointCount(0, value.length());
    return value.substring(
        value.offsetByCodePoints(0, Math.min(from, length)),
        value.offsetByCodePoints(0, Math.min(from + count, length)));
  }

  static String lastText(String value, int count) {
    return sliceText(value, Math.max(value.codePointCount(0, value.length()) - count, 0), count);
  }

  /** A short value gives what it has. */
  static byte[] sliceBytes(byte[] value, int from, int count) {
    return Arrays.copyOfRange(
        value, Math.min(from, value.length), Math.min(from + count, value.length));
  }

  static byte[] lastBytes(byte[] value, int count) {
    return Bytes.tail(value, Math.min(count, value.length));
  }

  static String reverseText(String value) {
    return new StringBuilder(value).reverse().toString();
  }

  static byte[] reverseBytes(byte[] value) {
    byte[] reversed = new byte[value.length];
    for (int i = 0; i < value.length; i++) {
      reversed[i] = value[value.length - 1 - i];
    }
    return reversed;
  }

  static String reverseDomain(String name) {
    List<String> labels = Arrays.asList(name.split("\\.", -1));
    Collections.reverse(labels);
    return String.join(".", labels);
  }

  static String upperAscii(String value) {
    return swapCase(value, 'a', 'z');
  }

  static String lowerAscii(String value) {
    return swapCase(value, 'A', 'Z');
  }

  private static String swapCase(String value, char first, char last) {
    char[] letters = value.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (letters[i] >= first && letters[i] <= last) {
        letters[i] ^= 0x20;
      }
    }
    return new String(letters);
  }

  static byte[] unhex(String value) {
    String digits = value.replace("-", "");
    if (digits.length() % 2 != 0 || !digits.matches("[0-9a-fA-F]*")) {
      throw new IllegalArgumentException("Not pairs of hex digits: " + value);
    }
    return Bytes.fromHex(digits);
  }

  static byte[] flipSign(byte[] value) {
    if (value.length == 0) {
      throw new IllegalArgumentException("An empty value has no sign");
    }
    byte[] flipped = value.clone();
    flipped[0] ^= (byte) 0x80;
    return flipped;
  }

  static byte[] flipBits(byte[] value) {
    byte[] flipped = new byte[value.length];
    for (int i = 0; i < value.length; i++) {
      flipped[i] = (byte) ~value[i];
    }
    return flipped;
  }

  /** As OrderedBytes.encodeInt64, ascending. */
  static byte[] orderedNumber(long value) {
    return Bytes.add(new byte[] {0x2C}, Bytes.toBytes(value ^ Long.MIN_VALUE));
  }

  /** As OrderedBytes.encodeString, ascending. */
  static byte[] orderedText(String value) {
    if (value.indexOf(0) >= 0) {
      throw new IllegalArgumentException("Ordered text cannot hold U+0000");
    }
    return Bytes.add(new byte[] {0x34}, Bytes.toBytes(value), new byte[] {0});
  }

  static byte[] digest(String algorithm, byte[] value) {
    try {
      return MessageDigest.getInstance(algorithm).digest(value);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A long, so that later steps cannot overflow an int. */
  static long textHashCode(String value) {
    return value.hashCode();
  }

  /** A long, so that later steps cannot overflow an int. */
  static long bytesHashCode(byte[] value) {
    return Bytes.hashCode(value);
  }

  static long crc32(byte[] value) {
    CRC32 checksum = new CRC32();
    checksum.update(value, 0, value.length);
    return checksum.getValue();
  }

  /** MurmurHash3, x86 32-bit, signed. */
  static long murmur3(byte[] value, long seed) {
    int hash = (int) seed;
    for (int at = 0; at < value.length; at += 4) {
      int block = 0;
      for (int i = Math.min(at + 4, value.length) - 1; i >= at; i--) {
        block = block << 8 | value[i] & 0xFF;
      }
      hash ^= Integer.rotateLeft(block * 0xCC9E2D51, 15) * 0x1B873593;
      if (at + 4 <= value.length) {
        hash = Integer.rotateLeft(hash, 13) * 5 + 0xE6546B64;
      }
    }
    hash ^= value.length;
    hash = (hash ^ hash >>> 16) * 0x85EBCA6B;
    hash = (hash ^ hash >>> 13) * 0xC2B2AE35;
    return hash ^ hash >>> 16;
  }
}
