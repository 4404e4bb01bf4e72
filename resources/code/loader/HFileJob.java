import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.io.ImmutableBytesWritable;
import org.apache.hadoop.hbase.mapreduce.HFileOutputFormat2;
import org.apache.hadoop.hbase.mapreduce.MultiTableHFileOutputFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The second job: from records to HFiles, with a reducer for each region of each table. */
final class HFileJob {
  private static final String STAMP = "rowsmith.stamp";

  private HFileJob() {}

  static Job create(
      Configuration conf,
      Connection connection,
      Collection<TableDescriptor> tables,
      long stamp,
      Path records,
      Path output)
      throws IOException {
    Job job = Job.getInstance(conf, "Write the HFiles of " + Mappings.of(conf).name);
    job.setJarByClass(HFileJob.class);
    job.getConfiguration().setLong(STAMP, stamp);
    job.setInputFormatClass(SequenceFileInputFormat.class);
    FileInputFormat.setInputPaths(job, new Path(records, "part-*"));
    job.setMapperClass(Addressing.class);
    job.setMapOutputKeyClass(ImmutableBytesWritable.class);
    FileOutputFormat.setOutputPath(job, output);
    // HBase knows only its own value classes, so ours is set after it has chosen a reducer.
    job.setMapOutputValueClass(KeyValue.class);
    partitionByRegion(job, connection, tables);
    job.setMapOutputValueClass(SourceRow.class);
    job.setReducerClass(Writing.class);
    Sifter.addOutputs(job);
    return job;
  }

  /** configureIncrementalLoad is public, but the class of its argument is not. */
  private static void partitionByRegion(
      Job job, Connection connection, Collection<TableDescriptor> tables) throws IOException {
    try {
      Constructor<?> info =
          Class.forName(HFileOutputFormat2.class.getName() + "$TableInfo")
              .getConstructor(TableDescriptor.class, RegionLocator.class);
      info.setAccessible(true);
      List<Object> infos = new ArrayList<>();
      for (TableDescriptor table : tables) {
        infos.add(info.newInstance(table, connection.getRegionLocator(table.getTableName())));
      }
      MultiTableHFileOutputFormat.class
          .getMethod("configureIncrementalLoad", Job.class, List.class)
          .invoke(null, job, infos);
    } catch (InvocationTargetException e) {
      throw new IOException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IOException("This HBase has another MultiTableHFileOutputFormat", e);
    }
  }

  /** Where a table's HFiles are. Releases of HBase name the folder in different ways. */
  static Path folderOf(TableName table, Path output, Configuration conf) throws IOException {
    String space = table.getNamespaceAsString();
    for (String name :
        new String[] {space + "/" + table.getQualifierAsString(), table.toString()}) {
      Path folder = new Path(output, new Path(null, null, name.contains(":") ? "./" + name : name));
      if (folder.getFileSystem(conf).exists(folder)) {
        return folder;
      }
    }
    throw new IOException(output + " has no HFiles for " + table);
  }

  static final class Addressing
      extends Mapper<NullWritable, SourceRow, ImmutableBytesWritable, SourceRow> {
    private Mapping mapping;

    @Override
    protected void setup(Context context) {
      mapping = Mappings.of(context.getConfiguration());
    }

    @Override
    protected void map(NullWritable none, SourceRow source, Context context)
        throws IOException, InterruptedException {
      for (Row row : mapping.rowsOf(source.values(mapping), reported -> {})) {
        if (!row.columns.isEmpty()) {
          context.write(new ImmutableBytesWritable(row.address()), source);
        }
      }
    }
  }

  static final class Writing
      extends Reducer<ImmutableBytesWritable, SourceRow, ImmutableBytesWritable, Cell> {
    private Sifter<ImmutableBytesWritable, Cell> sifter;
    private long stamp;

    @Override
    protected void setup(Context context) {
      sifter = new Sifter<>(context);
      stamp = context.getConfiguration().getLong(STAMP, 0);
    }

    @Override
    protected void reduce(
        ImmutableBytesWritable address, Iterable<SourceRow> sources, Context context)
        throws IOException, InterruptedException {
      ImmutableBytesWritable key = new ImmutableBytesWritable(address.copyBytes());
      List<Sifter.Claim> winners = sifter.winners(key.get(), sources);
      Map<String, Column> columns = new TreeMap<>();
      winners.forEach(claim -> columns.putAll(claim.row.columns));
      byte[] row = winners.get(0).row.key;
      for (Column column : columns.values()) {
        context.write(key, new KeyValue(row, column.family, column.qualifier, stamp, column.value));
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      sifter.close();
    }
  }
}
