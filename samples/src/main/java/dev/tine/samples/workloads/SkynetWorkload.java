package dev.tine.samples.workloads;

import dev.tine.samples.Skynet;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The size is the number of leaves. */
final class SkynetWorkload implements Recursion {
  private final long leaves;

  SkynetWorkload(long size) {
    leaves = size;
  }

  @Override
  public Object run() {
    return Skynet.sum(0, leaves);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(0, leaves, Math.max(1, cutoff));
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(leaves / 10, leaves / 100, leaves / 1000, leaves / 10_000);
  }

  @Override
  public Optional<Supplier<Object>> library() {
    long share = leaves / 100;
    return Optional.of(
        () -> LongStream.range(0, 100).parallel().map(i -> Skynet.sum(i * share, share)).sum());
  }

  private static final class Rival extends Siblings {
    private final long firstLeaf;
    private final long leaves;
    private final long cutoff;

    Rival(long firstLeaf, long leaves, long cutoff) {
      this.firstLeaf = firstLeaf;
      this.leaves = leaves;
      this.cutoff = cutoff;
    }

    @Override
    protected Long compute() {
      if (leaves <= cutoff) {
        return Skynet.sum(firstLeaf, leaves);
      }
      long share = leaves / 10;
      Siblings newest = null;
      for (int child = 0; child < 10; child++) {
        newest = new Rival(firstLeaf + child * share, share, cutoff).after(newest);
      }
      return sum(newest);
    }
  }
}
