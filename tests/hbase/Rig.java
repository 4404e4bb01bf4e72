import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Future;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.KeyValueUtil;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.BufferedMutator;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.master.HMaster;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hbase.thirdparty.com.google.gson.Gson;
import org.apache.hbase.thirdparty.com.google.gson.JsonArray;
import org.apache.hbase.thirdparty.com.google.gson.JsonElement;

/**
 * Runs a standalone HBase, and answers for it through HBase's own client. A request is a line that holds a
 * JSON array, and its answer a line of JSON. It halts when its input ends, so it never outlives a test.
 */
public final class Rig {
  private static final HexFormat HEX = HexFormat.of();

  private final Connection connection;
  private final Admin admin;

  private Rig() throws Exception {
    connection = ConnectionFactory.createConnection(HBaseConfiguration.create());
    admin = connection.getAdmin();
  }

  public static void main(String[] args) {
    PrintStream answers = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    System.setOut(System.err);
    new Thread(() -> HMaster.main(new String[] {"start"})).start();
    try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))) {
      Gson gson = new Gson();
      Rig rig = null;
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        rig = rig == null ? new Rig() : rig;
        answers.println(gson.toJson(List.of(rig.answer(gson.fromJson(line, JsonArray.class)))));
      }
    } catch (Exception e) {
      e.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private Object answer(JsonArray request) throws Exception {
    TableName table = request.size() > 1 ? TableName.valueOf(request.get(1).getAsString()) : null;
    return switch (request.get(0).getAsString()) {
      case "version" -> admin.getClusterMetrics().getHBaseVersion();
      case "tables" -> tables();
      case "namespaces" -> namespaces();
      case "clear" -> clear();
      case "put" -> put(table, request.get(2).getAsJsonArray());
      case "rows" -> rowsByRegion(table);
      case "cellSizes" -> cellSizes(table);
      case "cells" -> cells(table, request.get(2).getAsBoolean());
      case "compact" -> compact(table);
      default -> throw new IllegalArgumentException(request.toString());
    };
  }

  private static Map<String, Object> texts(Map<Bytes, Bytes> values) {
    Map<String, Object> texts = new TreeMap<>();
    values.forEach((key, value) -> texts.put(key.toString(), value.toString()));
    return texts;
  }

  private List<RegionInfo> regions(TableName table) throws Exception {
    return admin.getRegions(table).stream()
        .filter(region -> region.getReplicaId() == RegionInfo.DEFAULT_REPLICA_ID)
        .sorted(RegionInfo.COMPARATOR)
        .toList();
  }

  private Object tables() throws Exception {
    Map<String, Object> tables = new TreeMap<>();
    for (TableDescriptor table : admin.listTableDescriptors()) {
      Map<String, Object> families = new TreeMap<>();
      for (ColumnFamilyDescriptor family : table.getColumnFamilies()) {
        Map<String, Object> attributes = texts(family.getValues());
        attributes.put("CONFIGURATION", family.getConfiguration());
        families.put(family.getNameAsString(), attributes);
      }
      List<String> splits =
          regions(table.getTableName()).stream().skip(1).map(r -> HEX.formatHex(r.getStartKey())).toList();
      tables.put(
          table.getTableName().getNameAsString(),
          Map.of("options", texts(table.getValues()), "families", families, "splits", splits));
    }
    return tables;
  }

  private Object namespaces() throws Exception {
    Map<String, Object> namespaces = new TreeMap<>();
    for (NamespaceDescriptor space : admin.listNamespaceDescriptors()) {
      if (!space.getConfiguration().isEmpty()) {
        namespaces.put(space.getName(), space.getConfiguration());
      }
    }
    return namespaces;
  }

  private Object clear() throws Exception {
    List<Future<Void>> pending = new ArrayList<>();
    TableName[] tables = admin.listTableNames();
    for (TableName table : tables) {
      pending.add(admin.disableTableAsync(table));
    }
    for (int i = 0; i < tables.length; i++) {
      pending.get(i).get();
      pending.add(admin.deleteTableAsync(tables[i]));
    }
    for (Future<Void> step : pending) {
      step.get();
    }
    for (NamespaceDescriptor space : admin.listNamespaceDescriptors()) {
      if (!NamespaceDescriptor.RESERVED_NAMESPACES.contains(space.getName())) {
        admin.deleteNamespace(space.getName());
      }
    }
    return tables.length;
  }

  /** Each cell is its row, family, qualifier and value, in hex, with a space between. */
  private Object put(TableName table, JsonArray cells) throws Exception {
    try (BufferedMutator mutator = connection.getBufferedMutator(table)) {
      for (JsonElement cell : cells) {
        String[] parts = cell.getAsString().split(" ", -1);
        mutator.mutate(
            new Put(HEX.parseHex(parts[0]))
                .addColumn(HEX.parseHex(parts[1]), HEX.parseHex(parts[2]), HEX.parseHex(parts[3]))
                .setDurability(Durability.SKIP_WAL));
      }
    }
    return cells.size();
  }

  private List<Result> scan(TableName name, Scan scan) throws Exception {
    List<Result> rows = new ArrayList<>();
    try (Table table = connection.getTable(name);
        ResultScanner scanner = table.getScanner(scan)) {
      scanner.forEach(rows::add);
    }
    return rows;
  }

  private Object rowsByRegion(TableName table) throws Exception {
    List<Integer> counts = new ArrayList<>();
    for (RegionInfo region : regions(table)) {
      counts.add(scan(table, new Scan().withStartRow(region.getStartKey()).withStopRow(region.getEndKey())).size());
    }
    return counts;
  }

  private Object cells(TableName table, boolean withStamps) throws Exception {
    List<String> lines = new ArrayList<>();
    for (Result row : scan(table, new Scan())) {
      for (Cell cell : row.rawCells()) {
        lines.add(
            String.join(
                " ",
                table.toString(),
                HEX.formatHex(row.getRow()),
                Bytes.toString(CellUtil.cloneFamily(cell)),
                HEX.formatHex(CellUtil.cloneQualifier(cell)),
                HEX.formatHex(CellUtil.cloneValue(cell)) + (withStamps ? " " + cell.getTimestamp() : "")));
      }
    }
    return lines;
  }

  /** Returns when a raw scan shows no delete. */
  private Object compact(TableName table) throws Exception {
    admin.flush(table);
    admin.majorCompact(table);
    while (scan(table, new Scan().setRaw(true)).stream()
        .anyMatch(row -> row.listCells().stream().anyMatch(CellUtil::isDelete))) {
      Thread.sleep(50);
    }
    return true;
  }

  /** The number of cells, and their bytes as HBase lays them out. */
  private Object cellSizes(TableName table) throws Exception {
    long cells = 0;
    long bytes = 0;
    for (Result row : scan(table, new Scan())) {
      for (Cell cell : row.rawCells()) {
        cells++;
        bytes += KeyValueUtil.copyToNewKeyValue(cell).getLength();
      }
    }
    return List.of(cells, bytes);
  }
}
