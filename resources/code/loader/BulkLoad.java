import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.tool.BulkLoadHFiles;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Loads history from CSV or TSV files into the data and index tables. README.md says how. */
public final class BulkLoad extends Configured implements Tool {
  private static final String USAGE =
      "Usage: BulkLoad [-D key=value]... [--table NAME] [--encoding NAME] [--columns A,B,...]\n"
          + "    [--dialect mysql|csv|plain] [--allow-bad-rows] [--allow-duplicates] INPUT..."
          + " WORK_FOLDER";

  private final Map<Sifter.Count, Long> counts = new EnumMap<>(Sifter.Count.class);
  private final List<Path> files = new ArrayList<>();
  private long inputBytes;
  private boolean allowsBadRows;
  private boolean allowsDuplicates;
  private WorkFolder work;

  /** ToolRunner gives it its configuration. */
  public BulkLoad() {}

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(HBaseConfiguration.create(), new BulkLoad(), args));
  }

  /**
   * Gives 0 if the records were loaded, 1 if some were rejected, and 2 if the load cannot be done.
   */
  @Override
  public int run(String[] args) throws Exception {
    try {
      readArguments(args);
      Mapping mapping = Mappings.of(getConf());
      for (Path file : files) {
        new CsvFile(file, mapping, getConf()).close();
      }
      try (Connection connection = ConnectionFactory.createConnection(getConf());
          Admin admin = connection.getAdmin()) {
        return load(mapping, connection, admin) ? 0 : 1;
      }
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
    } catch (IOException e) {
      e.printStackTrace();
      System.err.println(
          "The load failed, perhaps after some tables. Mend this, and run it again: " + e);
    }
    return 2;
  }

  private void readArguments(String[] args) throws IOException {
    Configuration conf = getConf();
    List<String> paths = new ArrayList<>();
    for (Iterator<String> words = Arrays.asList(args).iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.matches("--(table|encoding|columns|dialect)") && words.hasNext()) {
        conf.set("rowsmith." + word.substring(2), words.next());
      } else if (word.equals("--allow-bad-rows")) {
        allowsBadRows = true;
      } else if (word.equals("--allow-duplicates")) {
        allowsDuplicates = true;
      } else if (word.startsWith("-")) {
        throw new IllegalArgumentException("Unknown or incomplete option " + word + "\n" + USAGE);
      } else {
        paths.add(word);
      }
    }
    if (paths.size() < 2 || !conf.get(CsvFile.DIALECT, "csv").matches("mysql|csv|plain")) {
      throw new IllegalArgumentException(USAGE);
    }
    if (!Charset.isSupported(conf.get(CsvFile.ENCODING, "UTF-8"))) {
      throw new IllegalArgumentException("Java knows no encoding " + conf.get(CsvFile.ENCODING));
    }
    work = new WorkFolder(paths.remove(paths.size() - 1), conf);
    for (String input : paths) {
      addInput(new Path(input));
    }
    conf.set(HConstants.TEMPORARY_FS_DIRECTORY_KEY, new Path(work.root, "tmp").toString());
    conf.set(BulkLoadHFiles.CREATE_TABLE_CONF_KEY, "no");
  }

  /** A file, a folder or a pattern. */
  private void addInput(Path input) throws IOException {
    FileSystem fs = input.getFileSystem(getConf());
    FileStatus[] found =
        fs.exists(input) ? new FileStatus[] {fs.getFileStatus(input)} : fs.globStatus(input);
    if (found == null || found.length == 0) {
      throw new IllegalArgumentException(input + ": There is no such file.");
    }
    for (FileStatus match : found) {
      addFiles(fs, match);
    }
    if (files.isEmpty()) {
      throw new IllegalArgumentException(input + ": There is nothing in it to load.");
    }
  }

  private void addFiles(FileSystem fs, FileStatus file) throws IOException {
    if (file.isDirectory()) {
      for (FileStatus child : fs.listStatus(file.getPath())) {
        if (!child.getPath().getName().matches("\\..*|_SUCCESS|_logs|_temporary")) {
          addFiles(fs, child);
        }
      }
    } else if (file.getLen() > 0 && !files.contains(file.getPath())) {
      files.add(file.getPath());
      inputBytes += file.getLen();
    }
  }

  private boolean load(Mapping mapping, Connection connection, Admin admin) throws Exception {
    if (!admin.tableExists(mapping.stateTable)) {
      throw new IllegalArgumentException(
          "There is no table " + mapping.stateTable + ". Run state.rb first.");
    }
    StateTable.History history = new StateTable(connection, mapping).historyForLoad();
    runJob(RecordJob.create(getConf(), files, inputBytes, history.isLive, work.records));
    List<TableDescriptor> tables =
        isAccepted() ? tablesToLoad(admin, history.stamp) : new ArrayList<>();
    if (!tables.isEmpty()) {
      runJob(
          HFileJob.create(getConf(), connection, tables, history.stamp, work.records, work.hfiles));
    }
    if (isAccepted()) {
      for (TableDescriptor table : tables) {
        TableName name = table.getTableName();
        BulkLoadHFiles.create(getConf())
            .bulkLoad(name, HFileJob.folderOf(name, work.hfiles, getConf()));
      }
    }
    report(tables.size(), history.stamp);
    work.tidy();
    return isAccepted();
  }

  private void runJob(Job job) throws Exception {
    if (!job.waitForCompletion(true)) {
      throw new IllegalArgumentException(
          "Nothing was loaded. Hadoop's log says why this failed: " + job.getJobName());
    }
    for (Sifter.Count count : Sifter.Count.values()) {
      counts.merge(count, job.getCounters().findCounter(count).getValue(), Long::sum);
    }
  }

  private boolean isAccepted() {
    return counts.get(Sifter.Count.UNREADABLE_FILES) == 0
        && (allowsBadRows || counts.get(Sifter.Count.BAD_ROWS) == 0)
        && (allowsDuplicates || counts.get(Sifter.Count.DUPLICATES) == 0);
  }

  private List<TableDescriptor> tablesToLoad(Admin admin, long stamp) throws IOException {
    List<TableDescriptor> tables = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (String name : work.tables()) {
      if (admin.tableExists(TableName.valueOf(name))) {
        tables.add(admin.getDescriptor(TableName.valueOf(name)));
      } else {
        missing.add(name);
      }
    }
    if (!missing.isEmpty()) {
      throw new IllegalArgumentException(
          "Nothing was loaded. Create these tables first; rowsmith-cli export ddl takes --from and"
              + " --to: "
              + String.join(", ", missing));
    }
    for (TableDescriptor table : tables) {
      for (ColumnFamilyDescriptor family : table.getColumnFamilies()) {
        if (stamp + family.getTimeToLive() * 1000L <= System.currentTimeMillis()
            && family.getTimeToLive() != HConstants.FOREVER
            && family.getMinVersions() == 0) {
          throw new IllegalArgumentException(
              "Nothing was loaded. History is stamped "
                  + Instant.ofEpochMilli(stamp)
                  + ", before the first live change, so the TTL of "
                  + table.getTableName()
                  + " would hide it.");
        }
      }
    }
    return tables;
  }

  private void report(int tables, long stamp) throws IOException {
    System.out.println("files: " + files.size());
    counts.forEach(
        (count, value) ->
            System.out.println(
                count.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ": " + value));
    List<String> rejected = work.gatherRejected();
    if (!rejected.isEmpty()) {
      System.out.println("The rejected rows are in " + work.rejected + ". The first:");
      rejected.forEach(line -> System.out.println("  " + line));
    }
    System.out.println(
        isAccepted()
            ? "Loaded into " + tables + " tables, stamped " + Instant.ofEpochMilli(stamp) + "."
            : counts.get(Sifter.Count.UNREADABLE_FILES) > 0
                ? "Nothing was loaded, since a file could not be read to its end."
                : "Nothing was loaded. Mend the rows or the key, or use --allow-bad-rows or"
                    + " --allow-duplicates.");
  }
}
