package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.Cells.Score;
import dev.tine.samples.benchmarks.SyntheticProject.Processing;
import dev.tine.samples.benchmarks.Table.Row;
import dev.tine.samples.benchmarks.jmh.Variant;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The tables that measure whole processes: javac, and a JVM's first call. JMH cannot time the
 * latter, since its harness has by then warmed up much of what Tine uses.
 */
final class ProcessTables {
  private static final List<String> COLUMNS = List.of("-proc:none", Table.TINE);

  private static final List<String> BUILDS = List.of("-proc:none", "empty classes", Table.TINE);

  private ProcessTables() {}

  static List<Table> all() {
    return List.of(
        new Table("cold", COLUMNS, List.of(firstCall(20), firstCall(30), firstCall(40))),
        new Table("build", BUILDS, List.of(build(1, 1), build(1000, 20), build(1000, 200))),
        new Table(
            "memory",
            Table.Unit.BYTES,
            COLUMNS,
            Optional.empty(),
            List.of(sort("first", 0), sort("next", 1))));
  }

  private static Row sort(String call, int line) {
    return Table.row(
        "allocated by merge sort's " + call + " call",
        COLUMNS,
        settings -> allocation(settings, Variant.PLAIN, line),
        settings -> allocation(settings, Variant.TINE, line));
  }

  private static Score allocation(Settings settings, Variant variant, int line)
      throws IOException, InterruptedException {
    String classPath = System.getProperty("java.class.path");
    List<String> arguments =
        List.of("-cp", classPath, SortAllocation.class.getName(), variant.name());
    List<String> printed = Jdk.run(settings.project(), "java", arguments).lines().toList();
    return new Score(Long.parseLong(printed.get(line)), printed.get(2));
  }

  private static Row firstCall(int n) {
    return Table.row(
        "first call of fib(" + n + ")",
        COLUMNS,
        settings -> timeFirstCall(settings, n, Processing.NONE),
        settings -> timeFirstCall(settings, n, Processing.TINE));
  }

  private static Score timeFirstCall(Settings settings, int n, Processing processing)
      throws IOException, InterruptedException {
    try (SyntheticProject project = new SyntheticProject(settings, 1, 1)) {
      project.compile(processing);
      double[] times = new double[settings.scaled(5)];
      String answer = "";
      for (int i = 0; i < times.length; i++) {
        List<String> printed = project.run(n).lines().toList();
        times[i] = Long.parseLong(printed.get(0));
        answer = printed.get(1);
      }
      return new Score(Medians.of(Arrays.stream(times)), answer);
    }
  }

  private static Row build(int files, int annotated) {
    return Table.row(
        String.format(Locale.ROOT, "javac, files: %,d, annotated: %d", files, annotated),
        BUILDS,
        settings -> timeBuild(settings, files, annotated, Processing.NONE),
        settings -> timeBuild(settings, files, annotated, Processing.EMPTY),
        settings -> timeBuild(settings, files, annotated, Processing.TINE));
  }

  private static Score timeBuild(Settings settings, int files, int annotated, Processing processing)
      throws IOException, InterruptedException {
    try (SyntheticProject project = new SyntheticProject(settings, files, annotated)) {
      double[] times = new double[settings.scaled(3)];
      for (int i = 0; i < times.length; i++) {
        long start = System.nanoTime();
        project.compile(processing);
        times[i] = (double) (System.nanoTime() - start);
      }
      return new Score(Medians.of(Arrays.stream(times)), project.run(20).lines().toList().get(1));
    }
  }
}
