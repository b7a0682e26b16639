package dev.tine.samples.workloads;

import dev.tine.samples.FlatLoop;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinTask;

/** The size is the number of iterations. */
final class FlatLoopWorkload implements Recursion {
  private final int[] values;

  FlatLoopWorkload(long size) {
    values = new SplittableRandom(size).ints(size, 0, FlatLoop.SMALL).toArray();
  }

  @Override
  public Object run() {
    return FlatLoop.total(values, 0, values.length);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Halving((lo, hi) -> FlatLoop.total(values, lo, hi), values.length, cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return Recursion.fractionsOf(values.length);
  }
}
