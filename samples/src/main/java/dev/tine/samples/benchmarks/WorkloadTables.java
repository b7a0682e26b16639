package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.Table.Row;
import dev.tine.samples.benchmarks.jmh.Variant;
import dev.tine.samples.benchmarks.jmh.WorkloadBenchmark;
import dev.tine.samples.harness.Recursion;
import dev.tine.samples.workloads.Catalog;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The tables that set annotated recursions beside their rivals. */
final class WorkloadTables {
  static final String HEADLINE = "recursions";
  static final String PLAIN = "plain Java";
  static final String ONE_WORKER = "Tine, 1 worker";
  static final String TINE = "Tine";
  static final String NO_CUTOFF = "RecursiveTask, no cutoff";
  static final String BEST_CUTOFF = "RecursiveTask, best cutoff";
  static final String LIBRARY = "stream or parallelSort";

  private static final List<String> ALL =
      List.of(PLAIN, ONE_WORKER, TINE, NO_CUTOFF, BEST_CUTOFF, LIBRARY);
  private static final List<String> MAIN = List.of(PLAIN, TINE, BEST_CUTOFF);
  private static final Set<Catalog> FINE = EnumSet.range(Catalog.FIB, Catalog.EXPRESSION);
  private static final Set<Catalog> COARSE =
      EnumSet.range(Catalog.MERGE_SORT, Catalog.NEAREST_WORD);

  private WorkloadTables() {}

  static List<Table> all() {
    return List.of(headline(), sizes(), huge(), crowds());
  }

  private static Table headline() {
    List<Row> rows = new ArrayList<>();
    FINE.forEach(entry -> rows.add(row(entry, entry.fullSize(), "calls under 10 ns")));
    COARSE.forEach(entry -> rows.add(row(entry, entry.fullSize(), "the others")));
    return new Table(HEADLINE, ALL, rows);
  }

  private static Table sizes() {
    List<Row> rows = new ArrayList<>();
    for (Catalog entry : EnumSet.range(Catalog.FIB, Catalog.COMB)) {
      entry.smallerSizes().forEach(size -> rows.add(row(entry, size, "")));
    }
    rows.add(row(Catalog.COMB, Catalog.COMB.fullSize(), ""));
    rows.add(row(Catalog.FIB, 38, ""));
    return new Table("sizes", ALL, rows);
  }

  private static Table huge() {
    return new Table(
        "huge",
        ALL,
        Stream.of(Catalog.UTS_T1L, Catalog.UTS_T3L)
            .map(entry -> row(entry, entry.fullSize(), ""))
            .toList());
  }

  /** Many callers at once, and more workers than cores. A time is one caller's, for one call. */
  private static Table crowds() {
    int cores = JmhRun.CORES;
    return new Table(
        "crowds",
        MAIN,
        List.of(
            crowd(Catalog.FIB, 19, cores, 4 * cores),
            crowd(Catalog.FIB, 30, cores, 4 * cores),
            crowd(Catalog.FIB, 40, 8 * cores, 1),
            crowd(Catalog.QUEENS, 14, 8 * cores, 1)));
  }

  private static Row crowd(Catalog entry, long size, int workers, int callers) {
    return Table.row(
        "%s, %d workers, %d calling".formatted(name(entry, size), workers, callers),
        MAIN,
        run(entry, size, Variant.PLAIN, workers, callers),
        run(entry, size, Variant.TINE, workers, callers),
        run(entry, size, Variant.BEST_CUTOFF, workers, callers));
  }

  private static Row row(Catalog entry, long size, String group) {
    Map<String, Measurement> cells = new HashMap<>();
    cells.put(PLAIN, run(entry, size, Variant.PLAIN, 1, 1));
    cells.put(ONE_WORKER, run(entry, size, Variant.TINE, 1, 1));
    cells.put(TINE, run(entry, size, Variant.TINE, JmhRun.CORES, 1));
    cells.put(NO_CUTOFF, run(entry, size, Variant.NO_CUTOFF, JmhRun.CORES, 1));
    cells.put(BEST_CUTOFF, run(entry, size, Variant.BEST_CUTOFF, JmhRun.CORES, 1));
    if (((Recursion) entry.create(entry.smallerSizes().get(0))).library().isPresent()) {
      cells.put(LIBRARY, run(entry, size, Variant.LIBRARY, JmhRun.CORES, 1));
    }
    return new Row(name(entry, size), group, cells);
  }

  private static String name(Catalog entry, long size) {
    return String.format(Locale.ROOT, "%s (%,d)", entry.title(), size);
  }

  private static JmhRun run(Catalog entry, long size, Variant variant, int workers, int callers) {
    Map<String, Object> parameters = Map.of("workload", entry, "size", size, "variant", variant);
    return new JmhRun(WorkloadBenchmark.class, "run", parameters, workers, callers);
  }
}
