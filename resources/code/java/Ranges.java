import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.util.Bytes;

/** How a query's values become ranges of row keys. */
final class Ranges {
  private Ranges() {}

  /** What may follow a prefix: from start up to, but not including, stop. Empty is open. */
  static final class Bounds {
    byte[] start = {};
    byte[] stop = {};
  }

  static Bounds anySuffix() {
    return new Bounds();
  }

  static Bounds noSuffix() {
    Bounds bounds = new Bounds();
    bounds.stop = new byte[] {0};
    return bounds;
  }

  static byte[][] anyOf(byte[]... values) {
    return values;
  }

  static byte[][] numbered(long first, long last, LongFunction<byte[]> part) {
    return LongStream.rangeClosed(first, last).mapToObj(part).toArray(byte[][]::new);
  }

  /** Each way to take one value of every part. */
  static List<byte[]> combine(byte[][]... parts) {
    List<byte[]> prefixes = Collections.singletonList(new byte[0]);
    for (byte[][] values : parts) {
      List<byte[]> longer = new ArrayList<>();
      for (byte[] prefix : prefixes) {
        for (byte[] value : values) {
          longer.add(Bytes.add(prefix, value));
        }
      }
      prefixes = longer;
    }
    return prefixes;
  }

  /** Sorted and apart: where one prefix starts another, rows would come twice. */
  static List<KeyRange> keyRanges(TableName table, List<byte[]> prefixes, Bounds bounds) {
    List<KeyRange> ranges = new ArrayList<>();
    for (byte[] prefix : prefixes) {
      byte[] stop = bounds.stop.length == 0 ? afterPrefix(prefix) : Bytes.add(prefix, bounds.stop);
      ranges.add(new KeyRange(table, Bytes.add(prefix, bounds.start), stop));
    }
    ranges.sort((a, b) -> Bytes.compareTo(a.start, b.start));
    List<KeyRange> apart = new ArrayList<>();
    for (KeyRange range : ranges) {
      KeyRange last = apart.isEmpty() ? null : apart.get(apart.size() - 1);
      if (last == null || last.stop.length > 0 && Bytes.compareTo(range.start, last.stop) >= 0) {
        apart.add(range);
      } else {
        apart.set(
            apart.size() - 1, new KeyRange(table, last.start, laterStop(last.stop, range.stop)));
      }
    }
    return apart;
  }

  /** The first key after all that start with the prefix, or empty if there is none. */
  private static byte[] afterPrefix(byte[] prefix) {
    int length = prefix.length;
    while (length > 0 && prefix[length - 1] == (byte) 0xFF) {
      length--;
    }
    byte[] next = Arrays.copyOf(prefix, length);
    if (length > 0) {
      next[length - 1]++;
    }
    return next;
  }

  private static byte[] laterStop(byte[] a, byte[] b) {
    return a.length == 0 || b.length > 0 && Bytes.compareTo(a, b) >= 0 ? a : b;
  }

  private static byte[] stopAfter(byte[] value, byte[] follows) {
    return follows == null
        ? Bytes.add(value, new byte[] {0})
        : afterPrefix(Bytes.add(value, follows));
  }

  /** Numbers or times from first to last, both included. Null is an open end. */
  static final class Interval {
    Long first;
    Long last;
  }

  static Interval numbersBetween(Long from, Long to) {
    if (to != null && to <= (from == null ? Long.MIN_VALUE : from)) {
      throw new IllegalArgumentException("The range is empty");
    }
    Interval values = new Interval();
    values.first = from;
    values.last = to == null ? null : to - 1;
    return values;
  }

  static Interval timesBetween(Instant from, Instant to) {
    return numbersBetween(
        from == null ? null : from.toEpochMilli(), to == null ? null : to.toEpochMilli());
  }

  /** Wider where the clocks are set back, since the same local time then comes twice. */
  static Interval overRepeatedHour(Interval times) {
    Interval wider = new Interval();
    wider.first = times.first == null ? null : times.first - 2 * setBackNear(times.first);
    wider.last = times.last == null ? null : times.last + 2 * setBackNear(times.last);
    return wider;
  }

  private static long setBackNear(long time) {
    ZoneRules rules = ZONE.getRules();
    Instant moment = Instant.ofEpochMilli(time);
    int before = rules.getOffset(moment.minus(1, ChronoUnit.DAYS)).getTotalSeconds();
    int after = rules.getOffset(moment.plus(1, ChronoUnit.DAYS)).getTotalSeconds();
    return Math.max(before - after, 0) * 1000L;
  }

  /** The part sorts from low to high, so a range that goes beyond those is not bounded. */
  static Bounds numberBounds(
      Interval values,
      LongFunction<byte[]> part,
      long low,
      long high,
      int direction,
      byte[] follows) {
    for (Long end : Arrays.asList(values.first, values.last)) {
      if (end != null && (end < low || end > high)) {
        return new Bounds();
      }
    }
    Long lowest = direction > 0 ? values.first : values.last;
    Long highest = direction > 0 ? values.last : values.first;
    Bounds bounds = new Bounds();
    try {
      if (lowest != null) {
        bounds.start = part.apply(lowest);
      }
      if (highest != null) {
        byte[] inside = part.apply(highest);
        byte[] outside = part.apply(highest + direction);
        boolean isNext = outside.length == inside.length && Bytes.compareTo(outside, inside) > 0;
        bounds.stop = isNext ? outside : stopAfter(inside, follows);
      }
    } catch (IllegalArgumentException noSuchKey) {
      return new Bounds();
    }
    return bounds;
  }

  static byte[] optionalText(String value) {
    return value == null ? null : Bytes.toBytes(value);
  }

  private static void checkOrder(byte[] from, byte[] to) {
    if (to != null && Bytes.compareTo(from == null ? new byte[0] : from, to) >= 0) {
      throw new IllegalArgumentException("The range is empty");
    }
  }

  /** For a value that stands in the key as it is. */
  static Bounds plainBounds(byte[] from, byte[] to) {
    checkOrder(from, to);
    Bounds bounds = new Bounds();
    bounds.start = from == null ? bounds.start : from;
    bounds.stop = to == null ? bounds.stop : to;
    return bounds;
  }

  /** The part sorts for values that match the pattern, so other ends give no bounds. */
  static Bounds stringBounds(
      byte[] from,
      byte[] to,
      Function<byte[], byte[]> part,
      String pattern,
      int direction,
      byte[] follows) {
    checkOrder(from, to);
    for (byte[] end : Arrays.asList(from, to)) {
      if (end != null && !new String(end, StandardCharsets.ISO_8859_1).matches(pattern)) {
        return new Bounds();
      }
    }
    byte[] lowest = direction > 0 ? from : to;
    byte[] highest = direction > 0 ? to : from;
    Bounds bounds = new Bounds();
    try {
      bounds.start = lowest == null ? bounds.start : part.apply(lowest);
      bounds.stop = highest == null ? bounds.stop : stopAfter(part.apply(highest), follows);
    } catch (IllegalArgumentException noSuchKey) {
      return new Bounds();
    }
    return bounds;
  }

  /** "Ann#" sorts after "Ann Lee", so each value that starts the stop row needs its own end. */
  static Bounds withShorterValues(Bounds bounds, int shortest, int longest, byte[] follows) {
    byte[] stop = bounds.stop;
    for (int length = shortest; length < stop.length && length <= longest; length++) {
      byte[] shorter = Arrays.copyOf(stop, length);
      if (Bytes.compareTo(shorter, bounds.start) >= 0) {
        bounds.stop = laterStop(bounds.stop, stopAfter(shorter, follows));
      }
    }
    return bounds;
  }

  /** The days, months or years that the times touch. Each has a table of its own. */
  static List<Interval> periodsOf(ChronoUnit length, Interval times) {
    if (times.first == null || times.last == null) {
      throw new IllegalArgumentException("Both times are needed to choose the tables");
    }
    LocalDate day = Instant.ofEpochMilli(times.first).atZone(ZONE).toLocalDate();
    if (length != ChronoUnit.DAYS) {
      day = length == ChronoUnit.MONTHS ? day.withDayOfMonth(1) : day.withDayOfYear(1);
    }
    List<Interval> periods = new ArrayList<>();
    for (; midnight(day) <= times.last; day = day.plus(1, length)) {
      if (periods.size() == @PERIODS@) {
        throw new IllegalArgumentException("The times touch over @PERIODS@ tables");
      }
      Interval period = new Interval();
      period.first = midnight(day);
      period.last = midnight(day.plus(1, length)) - 1;
      periods.add(period);
    }
    return periods;
  }

  private static long midnight(LocalDate day) {
    return day.atStartOfDay(ZONE).toInstant().toEpochMilli();
  }

  static List<Interval> newestFirst(List<Interval> periods) {
    Collections.reverse(periods);
    return periods;
  }

  /** A period's table holds no time outside it, so an end that lies beyond is left open. */
  static Interval withinPeriod(Interval times, Interval period) {
    Interval within = new Interval();
    within.first = times.first > period.first ? times.first : null;
    within.last = times.last < period.last ? times.last : null;
    return within;
  }

  static Instant startOf(Interval period) {
    return Instant.ofEpochMilli(period.first);
  }

  static List<KeyRange> inEach(List<Interval> periods, Function<Interval, List<KeyRange>> ranges) {
    List<KeyRange> all = new ArrayList<>();
    for (Interval period : periods) {
      all.addAll(ranges.apply(period));
    }
    return all;
  }
}
