package dev.tine.samples.workloads;

import dev.tine.samples.Skew;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;

/** The size is the recursion's argument. The rival is free to fork whichever call suits it. */
final class SkewWorkload implements Recursion {
  private final long size;
  private final boolean largeFirst;

  SkewWorkload(long size, boolean largeFirst) {
    this.size = size;
    this.largeFirst = largeFirst;
  }

  private long call(long n) {
    return largeFirst ? Skew.largeFirst(n) : Skew.smallFirst(n);
  }

  @Override
  public Object run() {
    return call(size);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(size, Math.max(Skew.RATIO, cutoff));
  }

  @Override
  public List<Long> cutoffs() {
    return Recursion.fractionsOf(size);
  }

  private final class Rival extends RecursiveTask<Long> {
    private final long n;
    private final long cutoff;

    Rival(long n, long cutoff) {
      this.n = n;
      this.cutoff = cutoff;
    }

    @Override
    protected Long compute() {
      if (n < cutoff) {
        return call(n);
      }
      ForkJoinTask<Long> small = new Rival(n / Skew.RATIO, cutoff).fork();
      return new Rival(n - 1 - n / Skew.RATIO, cutoff).compute() + small.join();
    }
  }
}
