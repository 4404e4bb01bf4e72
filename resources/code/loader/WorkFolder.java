import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.io.IOUtils;

/** The new folder in which one load keeps all that it makes. */
final class WorkFolder {
  final Path root;
  final Path records;
  final Path hfiles;
  final Path rejected;
  private final FileSystem fs;

  WorkFolder(String name, Configuration conf) throws IOException {
    fs = new Path(name).getFileSystem(conf);
    root = fs.makeQualified(new Path(name));
    records = new Path(root, "records");
    hfiles = new Path(root, "hfiles");
    rejected = new Path(root, "rejected.csv");
    if (fs.exists(root) && fs.listStatus(root).length > 0) {
      throw new IllegalArgumentException(root + " is not empty. Name a new folder for the work.");
    }
  }

  /** Those that the records need. */
  Set<String> tables() throws IOException {
    Set<String> tables = new TreeSet<>();
    for (FileStatus part : fs.globStatus(new Path(records, Sifter.TABLES + "-*"))) {
      tables.addAll(lines(part.getPath(), Long.MAX_VALUE));
    }
    return tables;
  }

  /** Joins what the tasks rejected into one file, and gives its first lines. */
  List<String> gatherRejected() throws IOException {
    try (OutputStream out = fs.create(rejected)) {
      out.write(Bytes.toBytes("file,line,reason,cells\n"));
      for (FileStatus part : fs.globStatus(new Path(root, "*/" + Sifter.REJECTED + "-?-*"))) {
        try (InputStream in = fs.open(part.getPath())) {
          IOUtils.copyBytes(in, out, 1 << 16);
        }
      }
    }
    List<String> first = lines(rejected, 6);
    return first.subList(1, first.size());
  }

  /** Removes all but the rejected rows. */
  void tidy() throws IOException {
    for (Path made : new Path[] {records, hfiles, new Path(root, "tmp")}) {
      fs.delete(made, true);
    }
  }

  private List<String> lines(Path file, long most) throws IOException {
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(fs.open(file), StandardCharsets.UTF_8))) {
      return in.lines().limit(most).collect(Collectors.toList());
    }
  }
}
