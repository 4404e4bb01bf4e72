import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.TableMapReduceUtil;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

/**
 * The first job: from files to the records that are to be stored, and the tables that they need. It
 * settles the data rows first, so that no index row is made for a record that is rejected.
 */
final class RecordJob {
  private static final String IS_LIVE = "rowsmith.live";
  private static final long BYTES_PER_REDUCER = 256L << 20;

  private RecordJob() {}

  static Job create(Configuration conf, List<Path> files, long bytes, boolean isLive, Path output)
      throws IOException {
    Job job = Job.getInstance(conf, "Check the records of " + Mappings.of(conf).name);
    job.setJarByClass(RecordJob.class);
    job.getConfiguration().setBoolean(IS_LIVE, isLive);
    job.setInputFormatClass(CsvInputFormat.class);
    FileInputFormat.setInputPaths(job, files.toArray(new Path[0]));
    job.setMapperClass(Reading.class);
    job.setMapOutputKeyClass(ImmutableBytesWritable.class);
    job.setMapOutputValueClass(SourceRow.class);
    job.setReducerClass(Settling.class);
    job.setNumReduceTasks((int) Math.max(job.getNumReduceTasks(), bytes / BYTES_PER_REDUCER));
    job.setOutputKeyClass(NullWritable.class);
    job.setOutputValueClass(SourceRow.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    FileOutputFormat.setOutputPath(job, output);
    Sifter.addOutputs(job);
    TableMapReduceUtil.addDependencyJars(job);
    TableMapReduceUtil.initCredentials(job);
    return job;
  }

  static final class Reading
      extends Mapper<NullWritable, SourceRow, ImmutableBytesWritable, SourceRow> {
    private static final int BATCH = 1000;

    private final List<Sifter.Claim> waiting = new ArrayList<>();
    private Sifter<ImmutableBytesWritable, SourceRow> sifter;

    /** Null until a writer has started. */
    private Connection connection;

    @Override
    protected void setup(Context context) throws IOException {
      sifter = new Sifter<>(context);
      if (context.getConfiguration().getBoolean(IS_LIVE, false)) {
        connection = ConnectionFactory.createConnection(context.getConfiguration());
      }
    }

    @Override
    protected void map(NullWritable none, SourceRow source, Context context)
        throws IOException, InterruptedException {
      List<String> problems = new ArrayList<>();
      if (source.problem != null) {
        problems.add(source.problem);
      } else {
        try {
          Sifter.Claim claim = new Sifter.Claim();
          claim.source = source;
          claim.values = source.values(sifter.mapping);
          claim.row = sifter.mapping.rowsOf(claim.values, problems::add).get(0);
          waiting.add(claim);
        } catch (IllegalArgumentException e) {
          problems.add(e.getMessage());
        }
      }
      if (!problems.isEmpty()) {
        sifter.reject(
            source,
            source.isFatal ? Sifter.Count.UNREADABLE_FILES : Sifter.Count.BAD_ROWS,
            problems.get(0));
      }
      if (waiting.size() == BATCH) {
        flush(context);
      }
    }

    /**
     * Leaves out the records that the writer has changed. A lower timestamp is not enough: once a
     * compaction has dropped a delete, history would bring the row back.
     */
    private void flush(Context context) throws IOException, InterruptedException {
      Mapping mapping = sifter.mapping;
      if (connection != null) {
        Set<String> keys =
            waiting.stream().map(c -> mapping.stateKey(c.values)).collect(Collectors.toSet());
        Map<String, StateTable.State> states = new StateTable(connection, mapping).read(keys, null);
        int count = waiting.size();
        waiting.removeIf(claim -> states.get(mapping.stateKey(claim.values)).stamp >= 0);
        context.getCounter(Sifter.Count.CHANGED_LIVE).increment(count - waiting.size());
      }
      for (Sifter.Claim claim : waiting) {
        context.write(new ImmutableBytesWritable(claim.row.address()), claim.source);
      }
      waiting.clear();
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      flush(context);
      sifter.close();
      if (connection != null) {
        connection.close();
      }
    }
  }

  static final class Settling
      extends Reducer<ImmutableBytesWritable, SourceRow, NullWritable, SourceRow> {
    private final Set<String> tables = new TreeSet<>();
    private Sifter<NullWritable, SourceRow> sifter;

    @Override
    protected void setup(Context context) {
      sifter = new Sifter<>(context);
    }

    @Override
    protected void reduce(
        ImmutableBytesWritable address, Iterable<SourceRow> sources, Context context)
        throws IOException, InterruptedException {
      for (Sifter.Claim claim : sifter.winners(address.copyBytes(), sources)) {
        claim.rows.stream()
            .filter(row -> !row.columns.isEmpty())
            .forEach(row -> tables.add(row.table.toString()));
        context.getCounter(Sifter.Count.RECORDS).increment(1);
        context.write(NullWritable.get(), claim.source);
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (String table : tables) {
        sifter.note(Sifter.TABLES, table);
      }
      sifter.close();
    }
  }
}
