import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** Reads a CSV or TSV file. The header is the first line that names the columns that are needed. */
final class CsvFile implements Closeable {
  static final String ENCODING = "rowsmith.encoding";
  static final String COLUMNS = "rowsmith.columns";
  static final String DIALECT = "rowsmith.dialect";

  private static final int MOST_TITLE_LINES = 200;
  private static final int LONGEST_FIRST_ROW = 1 << 24;

  /** Stands for bytes that are not of the encoding. It is no character, so no text holds it. */
  private static final String UNDECODED = "\uffff";

  /** What means one thing in a dump of MySQL, and another in CSV. */
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?!x\\p{XDigit}{2})");

  private static final Pattern THOUSANDS = Pattern.compile(" *[+-]?[1-9][0-9]{0,2},[0-9]{3} *");

  private final Path path;
  private final Mapping mapping;
  private final BufferedReader reader;
  private CSVFormat format;
  private List<String> header;
  private long linesAbove;

  /** It may well come from MySQL, and no dialect was named. */
  private final boolean isDoubtful;

  private final int[] places;
  private final CSVParser parser;
  private Iterator<CSVRecord> records;

  /** Throws IllegalArgumentException if it lacks a column. */
  CsvFile(Path path, Mapping mapping, Configuration conf) throws IOException {
    this.path = path;
    this.mapping = mapping;
    reader = open(conf);
    format = CSVFormat.RFC4180;
    try {
      if (conf.get(COLUMNS) == null) {
        findHeader();
      } else {
        takeHeader(Arrays.asList(conf.getRaw(COLUMNS).split(",", -1)));
      }
      places = mapping.fields.stream().mapToInt(field -> field.findIn(header)).toArray();
    } catch (IllegalArgumentException e) {
      reader.close();
      throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
    }
    String dialect = conf.get(DIALECT, "");
    boolean hasTabs = format.getDelimiterString().equals("\t");
    boolean hasQuotes = dialect.equals("csv") || !dialect.equals("plain") && !hasTabs;
    isDoubtful = dialect.isEmpty() && (hasTabs || conf.get(COLUMNS) != null);
    format =
        format
            .builder()
            .setQuote(hasQuotes ? '"' : null)
            .setEscape(dialect.equals("mysql") ? '\\' : null)
            .build();
    parser = format.parse(reader);
    records = parser.iterator();
  }

  private BufferedReader open(Configuration conf) throws IOException {
    Charset charset = Charset.forName(conf.get(ENCODING, mapping.encoding));
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(path);
    InputStream raw = path.getFileSystem(conf).open(path);
    BOMInputStream in =
        new BOMInputStream(
            codec == null ? raw : codec.createInputStream(raw),
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE);
    return new BufferedReader(
        new InputStreamReader(
            in,
            (in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : charset)
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(UNDECODED)));
  }

  private void findHeader() throws IOException {
    List<String> fewestLacking = lackedBy(Collections.emptyList());
    for (String line; linesAbove < MOST_TITLE_LINES && (line = reader.readLine()) != null; ) {
      linesAbove++;
      format = separating(line, -1);
      header = cellsOf(line, format);
      List<String> lacking = lackedBy(header);
      if (lacking.isEmpty()) {
        // A padded header alone says nothing of the cells, so the first row must be spaced too.
        boolean isSpaced = isSpaced(header) && isSpaced(cellsOf(nextLine(), format));
        format = format.builder().setIgnoreSurroundingSpaces(isSpaced).build();
        return;
      }
      fewestLacking = lacking.size() < fewestLacking.size() ? lacking : fewestLacking;
    }
    throw new IllegalArgumentException(
        "No column is headed "
            + String.join(", ", fewestLacking)
            + ". Without a header, use --columns.");
  }

  private void takeHeader(List<String> names) throws IOException {
    header = names;
    if (!lackedBy(names).isEmpty()) {
      throw new IllegalArgumentException("--columns lacks " + String.join(", ", lackedBy(names)));
    }
    format = separating(nextLine(), names.size());
  }

  private List<String> lackedBy(List<String> names) {
    return mapping.lacking(field -> field.findIn(names) >= 0);
  }

  /** With the separator that gives the line so many cells, or else the most. */
  private CSVFormat separating(String line, int wanted) {
    CSVFormat best = null;
    int most = -1;
    for (char separator : "\t,;|".toCharArray()) {
      CSVFormat tried = format.builder().setDelimiter(separator).build();
      int cells = cellsOf(line, tried).size();
      if (cells == wanted || line.split(Pattern.quote("" + separator), -1).length == wanted) {
        return tried;
      }
      // One cell has no separator, and is read as CSV.
      if (cells > most || most == 1 && separator == ',') {
        best = tried;
        most = cells;
      }
    }
    return best;
  }

  private String nextLine() throws IOException {
    reader.mark(LONGEST_FIRST_ROW);
    String line = reader.readLine();
    reader.reset();
    return line == null ? "" : line;
  }

  private static List<String> cellsOf(String line, CSVFormat dialect) {
    try (CSVParser cells = CSVParser.parse(line, dialect)) {
      return line.isEmpty() ? Collections.emptyList() : cells.getRecords().get(0).toList();
    } catch (IOException | UncheckedIOException otherDialect) {
      return Collections.emptyList();
    }
  }

  private static boolean isSpaced(List<String> cells) {
    return cells.size() > 1 && cells.stream().skip(1).allMatch(cell -> cell.startsWith(" "));
  }

  /** The next row that is not empty, or null at the end. */
  SourceRow next() {
    SourceRow row = new SourceRow();
    row.file = path.toString();
    row.places = places;
    row.cells = new String[0];
    try {
      while (isBlank(row.cells, 0)) {
        row.line = linesAbove + parser.getCurrentLineNumber() + 1;
        if (!records.hasNext()) {
          return null;
        }
        row.cells = records.next().values();
      }
    } catch (UncheckedIOException e) {
      return last(
          row, "The file is cut short, or needs another --dialect: " + e.getCause().getMessage());
    }
    boolean readsQuotes = format.getQuoteCharacter() != null;
    for (String cell : row.cells) {
      if (isDoubtful
          && !cell.equals("\\N")
          && (ESCAPE.matcher(cell).find() || !readsQuotes && cell.startsWith("\""))) {
        return last(
            row, "Say what quotes and backslashes mean here, with --dialect mysql, csv or plain");
      }
    }
    if (!isBlank(row.cells, header.size())) {
      row.problem = "The row has more cells than the header";
    } else if (!isBlank(header.toArray(new String[0]), row.cells.length)) {
      row.problem = "The row has fewer cells than the header";
    } else if (Arrays.stream(row.cells).anyMatch(cell -> cell.contains(UNDECODED))) {
      row.problem =
          "The row is in another encoding. Name it with --encoding, and dump binary columns as hex";
    } else if (format.getDelimiterString().equals(",")) {
      dropThousandsMarks(row.cells);
    }
    return row;
  }

  /** Where commas part the cells, 1,234 has no decimals. */
  private void dropThousandsMarks(String[] cells) {
    for (int i = 0; i < places.length; i++) {
      if (places[i] >= 0
          && mapping.fields.get(i).type == Field.Type.INT
          && THOUSANDS.matcher(cells[places[i]]).matches()) {
        cells[places[i]] = cells[places[i]].replace(",", "");
      }
    }
  }

  private SourceRow last(SourceRow row, String problem) {
    records = Collections.emptyIterator();
    row.isFatal = true;
    row.problem = problem;
    return row;
  }

  private static boolean isBlank(String[] cells, int from) {
    return Arrays.stream(cells).skip(from).allMatch(cell -> cell.trim().isEmpty());
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
