package dev.tine.samples.workloads;

import dev.tine.samples.Comb;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;

/** The size is the spine's length. */
final class CombWorkload implements Recursion {
  private final int length;

  /** No constant, or the JIT would work out the first levels in advance. */
  private final long seed;

  CombWorkload(long size) {
    length = (int) size;
    seed = size;
  }

  @Override
  public Object run() {
    return Comb.walk(length, seed);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(length, seed, cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(length - 1L, length / 2L);
  }

  private static final class Rival extends RecursiveTask<Long> {
    private final int length;
    private final long seed;
    private final long cutoff;

    Rival(int length, long seed, long cutoff) {
      this.length = length;
      this.seed = seed;
      this.cutoff = cutoff;
    }

    @Override
    protected Long compute() {
      if (length <= cutoff) {
        return Comb.walk(length, seed);
      }
      long mixed = Comb.mix(seed);
      ForkJoinTask<Long> leaf = new Rival(0, ~mixed, cutoff).fork();
      return new Rival(length - 1, mixed, cutoff).compute() + leaf.join();
    }
  }
}
