import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Table;
import rowkeys.trial.CanalWriter;
import rowkeys.trial.Mapping;

/**
 * Plays a file of Canal messages into an exported writer, as a consumer would. Its arguments are the
 * mapping's class, the source tables, the file, "offsets" or "none", and the odds against a crash at
 * each write, or 0. A crash writes part of a batch, loses the writer, and rewinds.
 */
public final class Feed {
  private static final Random RANDOM = new Random(1);
  private static int crashOdds;

  private Feed() {}

  private static final class Crash extends IOException {
    private static final long serialVersionUID = 1;
  }

  public static void main(String[] args) throws Exception {
    Mapping mapping = (Mapping) Class.forName("rowkeys.trial." + args[0]).getConstructor().newInstance();
    List<String> messages = Files.readAllLines(Path.of(args[2]));
    crashOdds = Integer.parseInt(args[4]);
    try (Connection real = ConnectionFactory.createConnection()) {
      Connection connection = crashing(Connection.class, real);
      CanalWriter writer = new CanalWriter(connection, mapping, args[1]);
      for (int offset = 0; offset < messages.size(); ) {
        String message = messages.get(offset);
        try {
          System.out.println(args[3].equals("offsets") ? writer.write(message, "topic-0", offset) : writer.write(message));
          offset++;
        } catch (Crash e) {
          System.out.println("CRASH");
          writer = new CanalWriter(connection, mapping, args[1]);
          offset = Math.max(offset - RANDOM.nextInt(6), 0);
        } catch (IllegalArgumentException e) {
          System.out.println("REFUSED " + e.getMessage());
          offset++;
        }
      }
    }
  }

  private static <T> T crashing(Class<T> type, Object real) {
    InvocationHandler handler =
        (proxy, method, args) -> {
          boolean writes = method.getName().equals("batch") || method.getName().equals("put");
          boolean crashes = writes && crashOdds > 0 && RANDOM.nextInt(crashOdds) == 0;
          if (crashes) {
            List<?> some = new ArrayList<>((List<?>) args[0]);
            Collections.shuffle(some, RANDOM);
            args[0] = some = some.subList(0, RANDOM.nextInt(some.size() + 1));
            if (args.length > 1) {
              args[1] = new Object[some.size()];
            }
          }
          Object result;
          try {
            result = method.invoke(real, args);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
          if (crashes) {
            throw new Crash();
          }
          return result instanceof Table ? crashing(Table.class, result) : result;
        };
    return type.cast(Proxy.newProxyInstance(Feed.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
