package dev.tine.samples.demo;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import dev.tine.samples.Fib;
import dev.tine.samples.Mandelbrot;
import dev.tine.samples.harness.PlainBuild;
import dev.tine.samples.harness.Times;
import dev.tine.samples.harness.Workload;
import dev.tine.samples.workloads.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Times each sample as plain Java and with Tine, and checks that the results agree. */
public final class Demo {
  private static final List<Catalog> SAMPLES =
      List.of(
          Catalog.FIB,
          Catalog.QUEENS,
          Catalog.RANGE_SUM,
          Catalog.TREE_SUM,
          Catalog.MERGE_SORT,
          Catalog.MATRIX_MULTIPLY,
          Catalog.MONTE_CARLO,
          Catalog.MANDELBROT,
          Catalog.PRIME_PIPELINE,
          Catalog.DIRECTORY_SIZE);
  private static final String LINE = "%-20s %-24s %9s %9s %9s%n";
  private static final int LEAST_RUNS = 2;
  private static final long LEAST_NANOSECONDS = 500_000_000;

  private record Timing(Object result, long nanoseconds) {}

  private Demo() {}

  /** Takes the samples' build folder as its argument, by default {@code samples/target}. */
  public static void main(String[] arguments) throws IOException {
    Path target = Path.of(arguments.length > 0 ? arguments[0] : "samples/target");
    if (!Tine.isRewritten(Fib.class)) {
      throw new IllegalStateException("The samples were compiled without Tine's processor");
    }
    System.out.printf("Java %d, %d workers%n%n", Runtime.version().feature(), Tine.workers());
    System.out.printf(LINE, "sample", "result, same in both", "plain", "Tine", "speed-up");
    for (Catalog sample : SAMPLES) {
      System.out.print(compare(sample, sample.fullSize()));
    }
    Path picture = Files.createDirectories(target).resolve("mandelbrot.png");
    Mandelbrot.writePng(800, picture);
    System.out.printf("%nThe picture:      %s%n", picture);
    System.out.printf(
        "Generated source: %s%n",
        target.resolve("generated-sources/annotations/dev/tine/samples/Fib_Tasks.java"));
  }

  static String compare(Catalog sample, long size) {
    Timing plain;
    // On one worker, the samples that call Tine's loops are serial too.
    try (Pool one = new Pool(1)) {
      plain = one.call(() -> fastestRun(PlainBuild.create(sample, size)));
    }
    Timing tine = fastestRun(sample.create(size));
    if (!Objects.deepEquals(plain.result(), tine.result())) {
      throw new IllegalStateException(
          "%s gave %s, but plain Java gave %s"
              .formatted(sample.title(), describe(tine.result()), describe(plain.result())));
    }
    return LINE.formatted(
        sample.title(),
        describe(tine.result()),
        Times.format((double) plain.nanoseconds()),
        Times.format((double) tine.nanoseconds()),
        String.format(Locale.ROOT, "%.2fx", (double) plain.nanoseconds() / tine.nanoseconds()));
  }

  private static Timing fastestRun(Workload workload) {
    long begun = System.nanoTime();
    long fastest = Long.MAX_VALUE;
    for (int runs = 1; ; runs++) {
      long start = System.nanoTime();
      Object result = workload.run();
      long end = System.nanoTime();
      fastest = Math.min(fastest, end - start);
      if (runs >= LEAST_RUNS && end - begun >= LEAST_NANOSECONDS) {
        return new Timing(result, fastest);
      }
    }
  }

  private static String describe(Object result) {
    return result.getClass().isArray()
        ? "array, hash %08x".formatted(Workload.fingerprint(result))
        : result.toString();
  }
}
