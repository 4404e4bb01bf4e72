import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.hadoop.hbase.util.Bytes;

/** A field of the design: which column holds it, and how that is read. */
final class Field {
  enum Type {
    TIME,
    INT,
    TEXT,
    BYTES
  }

  /** As spreadsheets write whole numbers: 33.0 or 1,234,567. 1.000 could be a thousand. */
  private static final Pattern DECORATED =
      Pattern.compile("[+-]?([0-9]+|[1-9][0-9]{0,2}(,[0-9]{3}){2,})(\\.(0|00|0{4,}))?");

  private static final Pattern ESCAPE = Pattern.compile("(?=\\\\x\\p{XDigit}{2})");

  final String name;
  final Type type;
  String header;
  String format = "";

  /** Null unless it can be worked out from its inputs, where the source lacks it. */
  Function<Values, Object> derivation;

  String[] inputs = {};

  Field(String name, Type type) {
    this.name = name;
    this.type = type;
    this.header = name;
  }

  Field headed(String columnName) {
    header = columnName;
    return this;
  }

  Field formatted(String timeFormat) {
    format = timeFormat;
    return this;
  }

  Field derived(Function<Values, Object> function, String... from) {
    derivation = function;
    inputs = from;
    return this;
  }

  /** Its place among the names, by its header or else its own name, or -1. */
  int findIn(List<String> names) {
    int place = -1;
    for (String wanted : new String[] {header, name}) {
      place = place >= 0 ? place : find(wanted, names, String::trim);
      place = place >= 0 ? place : find(wanted, names, Field::loosely);
    }
    return place;
  }

  private static int find(String column, List<String> names, UnaryOperator<String> likeness) {
    String wanted = likeness.apply(column);
    List<Integer> places = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (!wanted.isEmpty() && likeness.apply(names.get(i)).equals(wanted)) {
        places.add(i);
      }
    }
    if (places.size() > 1) {
      throw new IllegalArgumentException("Several columns are named " + column);
    }
    return places.isEmpty() ? -1 : places.get(0);
  }

  /** In any letter case, "Order No" is order_no. */
  private static String loosely(String text) {
    String lower = Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    return lower.replaceAll("[^\\p{L}\\p{N}\\p{M}_]+", " ").trim().replace(' ', '_');
  }

  /** An Instant, Long, String or byte[], or null where the text is empty. */
  Object parse(String text) {
    boolean isNumeric = type == Type.TIME || type == Type.INT;
    String value = text != null && isNumeric ? text.trim() : text;
    if (value == null || value.isEmpty()) {
      return null;
    }
    try {
      switch (type) {
        case TIME:
          return Times.parse(value, format);
        case INT:
          return parseNumber(value);
        case TEXT:
          return value;
        default:
          return unescape(value);
      }
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(name + ": \"" + value + "\" " + e.getMessage(), e);
    }
  }

  private static Long parseNumber(String value) {
    boolean isDecorated =
        value.indexOf('.') + value.indexOf(',') > -2 && DECORATED.matcher(value).matches();
    try {
      return Long.valueOf(isDecorated ? value.replaceAll(",|\\.0+$", "") : value);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("is not a whole number of 64 bits", e);
    }
  }

  /** 0x and hex digits, or else UTF-8 in which a backslash, x and two hex digits are a byte. */
  private static byte[] unescape(String value) {
    if (value.length() % 2 == 0 && value.matches("0x\\p{XDigit}+")) {
      return Bytes.fromHex(value.substring(2));
    }
    List<byte[]> pieces = new ArrayList<>();
    for (String piece : ESCAPE.split(value)) {
      boolean isEscape = ESCAPE.matcher(piece).lookingAt();
      pieces.add(Bytes.fromHex(isEscape ? piece.substring(2, 4) : ""));
      pieces.add(piece.substring(isEscape ? 4 : 0).getBytes(StandardCharsets.UTF_8));
    }
    return Bytes.add(pieces.toArray(new byte[0][]));
  }
}
