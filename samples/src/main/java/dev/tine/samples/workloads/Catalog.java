package dev.tine.samples.workloads;

import dev.tine.samples.DirectorySize;
import dev.tine.samples.Mandelbrot;
import dev.tine.samples.MonteCarlo;
import dev.tine.samples.PrimePipeline;
import dev.tine.samples.UnbalancedTree.Binomial;
import dev.tine.samples.UnbalancedTree.Geometric;
import dev.tine.samples.harness.Workload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;

/**
 * Every workload, with sizes in rising order. Where there are four, plain Java takes very roughly
 * 100 ns, 10 us, 1 ms and a tenth of a second or more.
 */
@SuppressWarnings("ImmutableEnumChecker") // The factories capture nothing.
public enum Catalog {
  FIB("fib", FibWorkload::new, 9, 19, 28, 40),
  QUEENS("n-queens", QueensWorkload::new, 4, 8, 10, 14),
  RANGE_SUM("range sum", RangeSumWorkload::new, 40, 4_000, 400_000, 30_000_000),
  SKYNET("skynet", SkynetWorkload::new, 100, 10_000, 1_000_000, 100_000_000),
  TREE_SUM("tree sum", TreeSumWorkload::new, 6, 13, 19, 23),
  EXPRESSION("interface calls", ExpressionWorkload::new, 30, 2_000, 100_000, 4_000_000),
  MERGE_SORT("merge sort", MergeSortWorkload::new, 8, 400, 12_000, 20_000_000),
  QUICKSORT("quicksort", QuickSortWorkload::new, 12, 600, 15_000, 1_500_000),
  SKEW_LARGE_FIRST(
      "skew, large first", n -> new SkewWorkload(n, true), 150, 15_000, 1_500_000, 100_000_000),
  SKEW_SMALL_FIRST(
      "skew, small first", n -> new SkewWorkload(n, false), 150, 15_000, 1_500_000, 100_000_000),
  UTS_T1("UTS T1", depth -> new TreeSearchWorkload(new Geometric(4, (int) depth), 19), 1, 2, 6, 10),
  UTS_T3(
      "UTS T3",
      width -> new TreeSearchWorkload(new Binomial((int) width, 0.124875, 8), 42),
      1,
      10,
      2000),
  QUADRATURE("quadrature", QuadratureWorkload::new, 1, 6, 12, 18),
  MATRIX_MULTIPLY("matrix multiply", MatrixWorkload::new, 4, 32, 128, 1024),
  BARNES_HUT("Barnes-Hut", BarnesHutWorkload::new, 4, 40, 800, 40_000),
  NEAREST_WORD("edit distance in scratch", NearestWordWorkload::new, 1, 30, 3_000, 300_000),
  FLAT_LOOP("flat loop", FlatLoopWorkload::new, 100, 10_000, 1_000_000, 10_000_000),
  COMB("comb", CombWorkload::new, 4, 400, 2_000),
  UTS_T1L("UTS T1L", depth -> new TreeSearchWorkload(new Geometric(4, (int) depth), 29), 5, 13),
  UTS_T3L(
      "UTS T3L",
      width -> new TreeSearchWorkload(new Binomial((int) width, 0.200014, 5), 7),
      1,
      2000),
  MONTE_CARLO("Monte Carlo", points -> () -> MonteCarlo.estimatePi(points, 1), 100_000, 40_000_000),
  MANDELBROT("Mandelbrot", side -> () -> Mandelbrot.draw((int) side), 64, 800),
  PRIME_PIPELINE(
      "producer, consumers",
      limit -> () -> PrimePipeline.primesBelow((int) limit),
      100_000,
      2_000_000),
  DIRECTORY_SIZE("directory size", unused -> Catalog::sizeOfThisJdk, 1);

  private final String title;
  private final LongFunction<Workload> factory;
  private final List<Long> sizes;

  Catalog(String title, LongFunction<Workload> factory, long... sizes) {
    this.title = title;
    this.factory = factory;
    this.sizes = Arrays.stream(sizes).boxed().toList();
  }

  public String title() {
    return title;
  }

  public Workload create(long size) {
    return factory.apply(size);
  }

  public long fullSize() {
    return sizes.get(sizes.size() - 1);
  }

  public List<Long> smallerSizes() {
    return sizes.subList(0, sizes.size() - 1);
  }

  private static long sizeOfThisJdk() {
    try {
      return DirectorySize.bytesUnder(Path.of(System.getProperty("java.home")));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
