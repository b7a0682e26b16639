package dev.tine.samples.workloads;

import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;

/** A rival that halves a range of indices, from {@code lo}, inclusive, to {@code hi}, exclusive. */
final class Halving extends RecursiveTask<Long> {
  /** What a workload does with the parts. A JVM measures one workload, so these calls inline. */
  interface Job {
    long leaf(int lo, int hi);

    default long combine(long lower, long upper) {
      return lower + upper;
    }
  }

  private final Job job;
  private final int lo;
  private final int hi;
  private final int cutoff;

  Halving(Job job, int size, long cutoff) {
    this(job, 0, size, (int) Math.max(1, cutoff));
  }

  private Halving(Job job, int lo, int hi, int cutoff) {
    this.job = job;
    this.lo = lo;
    this.hi = hi;
    this.cutoff = cutoff;
  }

  @Override
  protected Long compute() {
    if (hi - lo <= cutoff) {
      return job.leaf(lo, hi);
    }
    int mid = (lo + hi) >>> 1;
    ForkJoinTask<Long> upper = new Halving(job, mid, hi, cutoff).fork();
    return job.combine(new Halving(job, lo, mid, cutoff).compute(), upper.join());
  }
}
