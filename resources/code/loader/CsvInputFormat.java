import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.security.TokenCache;

/** A mapper for each file. A file is never split, since a quoted cell may hold a newline. */
final class CsvInputFormat extends FileInputFormat<NullWritable, SourceRow> {
  /** The very files that were named. Hadoop would take them for patterns, and hide some. */
  @Override
  protected List<FileStatus> listStatus(JobContext job) throws IOException {
    TokenCache.obtainTokensForNamenodes(
        job.getCredentials(), getInputPaths(job), job.getConfiguration());
    List<FileStatus> files = new ArrayList<>();
    for (Path path : getInputPaths(job)) {
      files.add(path.getFileSystem(job.getConfiguration()).getFileStatus(path));
    }
    return files;
  }

  @Override
  protected boolean isSplitable(JobContext context, Path file) {
    return false;
  }

  @Override
  public RecordReader<NullWritable, SourceRow> createRecordReader(
      InputSplit unused, TaskAttemptContext task) {
    return new RecordReader<NullWritable, SourceRow>() {
      private CsvFile file;
      private SourceRow row;

      @Override
      public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        Configuration conf = context.getConfiguration();
        file = new CsvFile(((FileSplit) split).getPath(), Mappings.of(conf), conf);
      }

      @Override
      public boolean nextKeyValue() {
        row = file.next();
        return row != null;
      }

      @Override
      public NullWritable getCurrentKey() {
        return NullWritable.get();
      }

      @Override
      public SourceRow getCurrentValue() {
        return row;
      }

      @Override
      public float getProgress() {
        return 0;
      }

      @Override
      public void close() throws IOException {
        if (file != null) {
          file.close();
        }
      }
    };
  }
}
