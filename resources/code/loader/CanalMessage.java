import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of Canal's flat messages. The members are named as in its JSON. */
final class CanalMessage {
  private static final Gson GSON = new Gson();
  private static final Pattern LABEL = Pattern.compile("'((?:[^']|'')*+)'");

  String database;
  String table;
  String type;
  boolean isDdl;

  /** When MySQL made the change, in milliseconds but only to the second. */
  long es;

  List<Map<String, String>> data;
  private List<Map<String, String>> old;
  private Map<String, String> mysqlType;

  static CanalMessage parse(String json) {
    CanalMessage message;
    try {
      message = GSON.fromJson(json, CanalMessage.class);
    } catch (JsonParseException e) {
      throw new IllegalArgumentException("Not one of Canal's flat messages: " + e.getMessage(), e);
    }
    if (message == null || message.type == null) {
      throw new IllegalArgumentException("Not one of Canal's flat messages: it has no type");
    }
    return message;
  }

  /** The row as it was, or null for an insert. */
  Map<String, String> before(int row) {
    if (type.equals("INSERT")) {
      return null;
    }
    Map<String, String> image = new HashMap<>(data.get(row));
    if (type.equals("UPDATE") && old != null && row < old.size() && old.get(row) != null) {
      image.putAll(old.get(row));
    }
    return image;
  }

  /** The row as it is, or null for a delete. */
  Map<String, String> after(int row) {
    return type.equals("DELETE") ? null : data.get(row);
  }

  Values valuesOf(Map<String, String> image, Mapping mapping, boolean isPast) {
    List<String> names = new ArrayList<>(image.keySet());
    Values values = new Values();
    values.isPast = isPast;
    for (Field field : mapping.fields) {
      int place = field.findIn(names);
      try {
        if (place >= 0) {
          String column = names.get(place);
          values.byField.put(field.name, valueOf(field, column, image.get(column)));
        }
      } catch (IllegalArgumentException e) {
        if (!isPast) {
          throw e;
        }
        values.byField.put(field.name, null);
      }
    }
    return mapping.complete(values);
  }

  private Object valueOf(Field field, String column, String text) {
    String declared = mysqlType == null ? "" : mysqlType.getOrDefault(column, "");
    String kind = declared.replaceAll("(?s)\\W.*", "").toLowerCase(Locale.ROOT);
    if (text == null || text.isEmpty()) {
      return null;
    }
    if (kind.endsWith("blob") || kind.endsWith("binary")) {
      // Canal gives a character for each byte.
      byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
      return field.type == Field.Type.BYTES
          ? bytes
          : field.parse(new String(bytes, StandardCharsets.UTF_8));
    }
    String value =
        kind.equals("enum") || kind.equals("set")
            ? labelled(text, declared, kind.equals("set"))
            : text;
    return field.type == Field.Type.BYTES
        ? value.getBytes(StandardCharsets.UTF_8)
        : field.parse(value);
  }

  /** Canal gives an ENUM as its number and a SET as its bits, where a dump has the labels. */
  private static String labelled(String text, String declared, boolean isSet) {
    if (!text.matches("[0-9]{1,18}")) {
      return text;
    }
    long number = Long.parseLong(text);
    List<String> chosen = new ArrayList<>();
    int count = 0;
    for (Matcher label = LABEL.matcher(declared); label.find(); count++) {
      if (isSet ? (number >> count & 1) == 1 : number == count + 1) {
        chosen.add(label.group(1).replace("''", "'"));
      }
    }
    return count == 0 || chosen.isEmpty() && number != 0 ? text : String.join(",", chosen);
  }
}
