import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/** One row of an input file, as it was written, so that it can be kept if it is rejected. */
public final class SourceRow implements Writable {
  private static final List<String> NO_NUMBER =
      Arrays.asList("null", "Null", "NA", "N/A", "#N/A", "NaN", "None");
  private static final Pattern ROUNDED_ID =
      Pattern.compile("[1-9]([.,][0-9]{1,5})?E\\+(1[1-9]|[23][0-9])");

  String file;
  long line;
  String[] cells;

  /** For each of the mapping's fields, its place among the cells, or -1. */
  int[] places;

  /** Why it cannot be used, or null. Such a row goes no further than the mapper. */
  String problem;

  /** The rest of the file cannot be read. */
  boolean isFatal;

  /** Hadoop makes one to read into. */
  public SourceRow() {}

  SourceRow copy() {
    SourceRow copy = new SourceRow();
    copy.file = file;
    copy.line = line;
    copy.cells = cells;
    copy.places = places;
    return copy;
  }

  /** Throws IllegalArgumentException if a cell is not of its field's type. */
  Values values(Mapping mapping) {
    Values values = new Values();
    for (int i = 0; i < places.length; i++) {
      Field field = mapping.fields.get(i);
      if (places[i] >= 0) {
        String cell = cells[places[i]];
        boolean isNumeric = field.type == Field.Type.INT || field.type == Field.Type.TIME;
        boolean isNull =
            cell.equals("NULL") || cell.equals("\\N") || isNumeric && NO_NUMBER.contains(cell);
        if (field.type == Field.Type.TEXT && ROUNDED_ID.matcher(cell).matches()) {
          throw new IllegalArgumentException(
              field.name + ": " + cell + " was rounded by a spreadsheet");
        }
        values.byField.put(field.name, isNull ? null : field.parse(cell));
      }
    }
    return mapping.complete(values);
  }

  /** Its file's name, in a form in which part-9 sorts before part-10. */
  String fileOrder() {
    return file.replaceAll("[0-9]+", "00000000000000000000$0").replaceAll("0*([0-9]{20})", "$1");
  }

  /** As a line of rejected.csv. */
  String rejected(String reason) {
    List<Object> all = new ArrayList<>(Arrays.asList(file, line, reason));
    all.addAll(Arrays.asList(cells));
    return CSVFormat.RFC4180.format(all.toArray());
  }

  @Override
  public void write(DataOutput out) throws IOException {
    Text.writeString(out, file);
    WritableUtils.writeVLong(out, line);
    WritableUtils.writeVInt(out, cells.length);
    for (String cell : cells) {
      Text.writeString(out, cell);
    }
    WritableUtils.writeVInt(out, places.length);
    for (int place : places) {
      WritableUtils.writeVInt(out, place);
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    file = Text.readString(in);
    line = WritableUtils.readVLong(in);
    cells = new String[WritableUtils.readVInt(in)];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = Text.readString(in);
    }
    places = new int[WritableUtils.readVInt(in)];
    for (int i = 0; i < places.length; i++) {
      places[i] = WritableUtils.readVInt(in);
    }
  }
}
