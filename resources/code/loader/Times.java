import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads times. One with no offset is in the design's zone. What is ambiguous is refused. */
final class Times {
  private static final ZoneId ZONE = @ZONE@;
  private static final List<String> UNITS =
      Arrays.asList("seconds", "milliseconds", "microseconds", "nanoseconds");
  private static final Pattern WRITTEN =
      Pattern.compile(
          "(\\d{4}|\\d{1,2})[-/.\u5e74](\\d{1,2})[-/.\u6708](\\d{4}|\\d{1,2})\u65e5?"
              + "(?:[T ]*(\\d{1,2}):(\\d{2})(?::(\\d{2})(?:[.,](\\d{1,9}))?)?)?"
              + " *([AP]M)? *(Z|UTC|[+-]\\d{2}(?::?\\d{2})?)?",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern COMPACT =
      Pattern.compile(
          "((?:19|20)\\d{2})(\\d{2})(\\d{2})(?:(\\d{2})(\\d{2})(\\d{2})(\\d{3})?)?()()");
  private static final Pattern COUNT = Pattern.compile("-?\\d{1,19}(\\.\\d+)?");
  private static final Map<String, DateTimeFormatter> FORMATS = new ConcurrentHashMap<>();

  private Times() {}

  /** Null for MySQL's zero date. The format is the field's, and may be empty. */
  static Instant parse(String text, String format) {
    if (text.startsWith("0000-00-00")) {
      return null;
    }
    int unit = UNITS.indexOf(format.trim().toLowerCase(Locale.ROOT));
    try {
      Instant exact =
          format.contains("MM") || format.contains("DDD") ? byPattern(text, format) : null;
      if (exact != null) {
        return exact;
      }
      Matcher parts = WRITTEN.matcher(text);
      if (parts.matches() || unit < 0 && parts.usePattern(COMPACT).matches()) {
        return fromParts(parts, unit < 0 ? format.toLowerCase(Locale.ROOT) : "");
      }
      if (COUNT.matcher(text).matches() && (unit >= 0 || format.isEmpty())) {
        BigDecimal ms =
            new BigDecimal(text).movePointRight(3 - 3 * (unit >= 0 ? unit : unitOf(text)));
        return Instant.ofEpochMilli(ms.setScale(0, RoundingMode.FLOOR).longValueExact());
      }
    } catch (DateTimeException | ArithmeticException e) {
      throw new IllegalArgumentException("is not a time that exists", e);
    }
    throw needsFormat();
  }

  private static IllegalArgumentException needsFormat() {
    return new IllegalArgumentException(
        "is not a time, or needs the field's format to say how it is spelled");
  }

  private static Instant byPattern(String text, String format) {
    TemporalAccessor time;
    try {
      time = FORMATS.computeIfAbsent(format, Times::formatter).parse(text);
    } catch (DateTimeParseException | IllegalArgumentException otherSpelling) {
      return null;
    }
    // Two digits of a year turn over at 1969.
    LocalDateTime local = LocalDateTime.from(time);
    boolean isLastCentury = !format.contains("yyyy") && local.getYear() >= 2069;
    return local.minusYears(isLastCentury ? 100 : 0).atZone(ZONE).toInstant();
  }

  private static DateTimeFormatter formatter(String format) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().appendPattern(format);
    if (!format.contains("d") && !format.contains("D")) {
      builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
    }
    if (!format.contains("H") && !format.contains("h")) {
      builder.parseDefaulting(ChronoField.HOUR_OF_DAY, 0);
    }
    return builder
        .parseDefaulting(ChronoField.ERA, 1)
        .toFormatter(Locale.ENGLISH)
        .withResolverStyle(ResolverStyle.STRICT);
  }

  private static Instant fromParts(Matcher parts, String format) {
    int[] numbers = new int[7];
    for (int i = 1; i < numbers.length; i++) {
      numbers[i] = parts.group(i) == null ? 0 : Integer.parseInt(parts.group(i));
    }
    LocalDate day;
    if (parts.group(1).length() == 4) {
      day = LocalDate.of(numbers[1], numbers[2], numbers[3]);
    } else if (parts.group(3).length() == 4 && format.contains("d")) {
      int month = format.indexOf('d') < format.indexOf('m') ? 2 : 1;
      day = LocalDate.of(numbers[3], numbers[month], numbers[3 - month]);
    } else {
      throw needsFormat();
    }
    String half = textOf(parts, 8);
    int hour =
        half.isEmpty() || numbers[4] > 12
            ? numbers[4]
            : numbers[4] % 12 + (half.equals("PM") ? 12 : 0);
    int ms = Integer.parseInt((textOf(parts, 7) + "000").substring(0, 3));
    String offset = textOf(parts, 9).replace("UTC", "Z");
    return day.atTime(hour, numbers[5], numbers[6], ms * 1_000_000)
        .atZone(offset.isEmpty() ? ZONE : ZoneOffset.of(offset))
        .toInstant();
  }

  private static String textOf(Matcher parts, int group) {
    return parts.group(group) == null ? "" : parts.group(group).toUpperCase(Locale.ROOT);
  }

  /** A count's size tells its unit, for times from 1973 on. 2027010108 could also be a date. */
  private static int unitOf(String count) {
    double size = Math.abs(Double.parseDouble(count));
    if (size < 1e8 || count.matches("(19|20)\\d{8}(\\d{2})?")) {
      throw needsFormat();
    }
    return size >= 1e17 ? 3 : size >= 3e14 ? 2 : size >= 1e11 ? 1 : 0;
  }
}
