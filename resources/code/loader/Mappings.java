import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** The tables that can be loaded. */
final class Mappings {
  static final String TABLE = "rowsmith.table";

  private Mappings() {}

  /** The one that the job names, or the only one. */
  static Mapping of(Configuration conf) {
    Mapping[] all = {
@MAPPINGS@    };
    List<String> names = new ArrayList<>();
    for (Mapping mapping : all) {
      if (mapping.name.equals(conf.get(TABLE, all.length == 1 ? mapping.name : null))) {
        return mapping;
      }
      names.add(mapping.name);
    }
    throw new IllegalArgumentException("Name the table with --table: " + String.join(", ", names));
  }
}
