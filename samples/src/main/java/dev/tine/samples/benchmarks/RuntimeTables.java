package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.Table.Row;
import dev.tine.samples.benchmarks.jmh.BlockingBenchmark;
import dev.tine.samples.benchmarks.jmh.LoopBenchmark;
import dev.tine.samples.benchmarks.jmh.SpawnBenchmark;
import dev.tine.samples.benchmarks.jmh.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The tables for loops, reductions, spawns and blocking. */
final class RuntimeTables {
  private RuntimeTables() {}

  static List<Table> all() {
    return List.of(loops(), spawn(), blocking());
  }

  private static Table loops() {
    List<String> columns = List.of("for loop", Table.TINE, "parallel stream");
    List<Row> rows = new ArrayList<>();
    Map<String, Variant> variants =
        Map.of(
            "for loop",
            Variant.PLAIN,
            Table.TINE,
            Variant.TINE,
            "parallel stream",
            Variant.LIBRARY);
    for (String operation : List.of("forEach", "reduceLong", "reduceDouble")) {
      for (int size = 10; size <= 100_000_000; size *= 10) {
        Map<String, Object> parameters = Map.of("operation", operation, "size", size);
        JmhRun run = new JmhRun(LoopBenchmark.class, "run", parameters, Pace.BRIEF);
        String name = String.format(Locale.ROOT, "%s (%,d)", operation, size);
        rows.add(new Row(name, "", new Turns(run, variants)));
      }
    }
    return new Table("loops", columns, "parallel stream", rows);
  }

  private static Table spawn() {
    List<String> columns = List.of("Thread", "ForkJoinTask", Table.TINE);
    Row row =
        row("start and join", columns, SpawnBenchmark.class, "thread", "forkJoinTask", "tine");
    return new Table("spawn", columns, "ForkJoinTask", List.of(row));
  }

  private static Table blocking() {
    List<String> columns = List.of("baseline", "with Tine.blocking");
    Class<?> type = BlockingBenchmark.class;
    return new Table(
        "blocking",
        columns,
        List.of(
            row(
                "200 sleeps of 50 ms, against a thread each",
                columns,
                type,
                "sleepInThreads",
                "sleepInTasks"),
            row(
                "fib(42) beside those sleeps, against alone",
                columns,
                type,
                "computeAlone",
                "computeBesideSleepers")));
  }

  private static Row row(String name, List<String> columns, Class<?> type, String... methods) {
    return Table.row(
        name,
        columns,
        Stream.of(methods)
            .map(method -> new JmhRun(type, method, Map.of(), Pace.THOROUGH))
            .toArray(Cells.Cell[]::new));
  }
}
