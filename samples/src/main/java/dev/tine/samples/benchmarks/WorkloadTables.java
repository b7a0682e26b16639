package dev.tine.samples.benchmarks;

import static dev.tine.samples.benchmarks.Table.TINE;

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
  static final String NO_CUTOFF = "no cutoff";
  static final String BEST_CUTOFF = "best cutoff";
  static final String LIBRARY = "stream or parallelSort";

  private static final Map<String, Variant> VARIANTS =
      Map.of(
          PLAIN, Variant.PLAIN,
          ONE_WORKER, Variant.ONE_WORKER,
          TINE, Variant.TINE,
          NO_CUTOFF, Variant.NO_CUTOFF,
          BEST_CUTOFF, Variant.BEST_CUTOFF,
          LIBRARY, Variant.LIBRARY);
  private static final Set<Catalog> FINE = EnumSet.range(Catalog.FIB, Catalog.EXPRESSION);
  private static final Set<Catalog> COARSE =
      EnumSet.range(Catalog.MERGE_SORT, Catalog.NEAREST_WORD);

  /** A row's workload, and the threads that it runs on. */
  private record Input(Catalog entry, long size, int workers, int callers) {
    Input(Catalog entry, long size) {
      this(entry, size, JmhRun.CORES, 1);
    }

    String name() {
      String name = String.format(Locale.ROOT, "%s (%,d)", entry.title(), size);
      return equals(new Input(entry, size))
          ? name
          : "%s, %d workers, %d calling".formatted(name, workers, callers);
    }

    boolean hasLibrary() {
      return ((Recursion) entry.create(entry.smallerSizes().get(0))).library().isPresent();
    }
  }

  private WorkloadTables() {}

  static List<Table> all() {
    return List.of(headline(), sizes(), huge(), crowds());
  }

  private static Table headline() {
    List<String> columns = List.of(PLAIN, ONE_WORKER, TINE, NO_CUTOFF, BEST_CUTOFF, LIBRARY);
    List<Row> rows = new ArrayList<>();
    for (Catalog entry : Stream.concat(FINE.stream(), COARSE.stream()).toList()) {
      String group = FINE.contains(entry) ? "calls under 10 ns" : "the others";
      Pace pace = entry == Catalog.MERGE_SORT ? Pace.FEW : Pace.THOROUGH;
      rows.add(row(new Input(entry, entry.fullSize()), group, columns, pace));
    }
    return new Table(HEADLINE, columns, BEST_CUTOFF, rows);
  }

  private static Table sizes() {
    List<Input> inputs = new ArrayList<>();
    for (Catalog entry : EnumSet.range(Catalog.FIB, Catalog.COMB)) {
      entry.smallerSizes().forEach(size -> inputs.add(new Input(entry, size)));
    }
    inputs.add(new Input(Catalog.COMB, Catalog.COMB.fullSize()));
    inputs.add(new Input(Catalog.FIB, 38));
    return table(
        "sizes", List.of(PLAIN, TINE, NO_CUTOFF, BEST_CUTOFF, LIBRARY), Pace.BRIEF, inputs);
  }

  private static Table huge() {
    return table(
        "huge",
        List.of(PLAIN, TINE, NO_CUTOFF, BEST_CUTOFF),
        Pace.ONCE,
        Stream.of(Catalog.UTS_T1L, Catalog.UTS_T3L)
            .map(entry -> new Input(entry, entry.fullSize()))
            .toList());
  }

  /** Many callers at once, and more workers than cores. A time is one caller's, for one call. */
  private static Table crowds() {
    int cores = JmhRun.CORES;
    return table(
        "crowds",
        List.of(PLAIN, TINE, BEST_CUTOFF),
        Pace.THOROUGH,
        List.of(
            new Input(Catalog.FIB, 19, cores, 4 * cores),
            new Input(Catalog.FIB, 30, cores, 4 * cores),
            new Input(Catalog.FIB, 38, 8 * cores, 1),
            new Input(Catalog.QUEENS, 13, 8 * cores, 1)));
  }

  private static Table table(String name, List<String> columns, Pace pace, List<Input> inputs) {
    List<Row> rows = inputs.stream().map(input -> row(input, "", columns, pace)).toList();
    return new Table(name, columns, BEST_CUTOFF, rows);
  }

  private static Row row(Input input, String group, List<String> columns, Pace pace) {
    Map<String, Variant> variants = new HashMap<>(VARIANTS);
    variants.keySet().retainAll(columns);
    if (!input.hasLibrary()) {
      variants.remove(LIBRARY);
    }
    Map<String, Object> parameters = Map.of("workload", input.entry(), "size", input.size());
    JmhRun run =
        new JmhRun(
            WorkloadBenchmark.class, "run", parameters, pace, input.workers(), input.callers());
    return new Row(input.name(), group, new Turns(run, variants));
  }
}
