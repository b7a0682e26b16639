package dev.tine.samples.benchmarks.jmh;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import dev.tine.samples.harness.PlainBuild;
import dev.tine.samples.harness.Recursion;
import dev.tine.samples.harness.Workload;
import dev.tine.samples.workloads.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;

/** A way to run a workload. */
public enum Variant {
  PLAIN,
  TINE,
  ONE_WORKER,
  NO_CUTOFF,
  BEST_CUTOFF,
  LIBRARY;

  /** The rivals' pool. It has as many threads as Tine, and its caller only waits. */
  static final ForkJoinPool POOL = new ForkJoinPool(Tine.workers());

  private static final long TRIAL_NANOSECONDS = 20_000_000;

  private static final Pool ALONE = new Pool(1);

  boolean isProcessed() {
    return this == TINE || this == ONE_WORKER;
  }

  /** Makes the input, in the build that this variant needs. */
  public Workload create(Catalog entry, long size) {
    return isProcessed() ? entry.create(size) : PlainBuild.create(entry, size);
  }

  /** Returns one run over an input. */
  Supplier<Object> over(Workload workload, boolean large) {
    return switch (this) {
      case PLAIN, TINE -> workload::run;
      case ONE_WORKER -> () -> ALONE.call(workload::run);
      case NO_CUTOFF -> forked((Recursion) workload, ((Recursion) workload).noCutoff());
      case BEST_CUTOFF -> fastest((Recursion) workload, large);
      case LIBRARY -> ((Recursion) workload).library().orElseThrow();
    };
  }

  private static Supplier<Object> forked(Recursion workload, long cutoff) {
    return () -> POOL.invoke(workload.task(cutoff));
  }

  /** Tunes the rival for this very input. On a small one, not forking at all is a candidate too. */
  private static Supplier<Object> fastest(Recursion workload, boolean large) {
    List<Supplier<Object>> candidates = new ArrayList<>();
    workload.cutoffs().forEach(cutoff -> candidates.add(forked(workload, cutoff)));
    if (!large) {
      candidates.add(workload::run);
    }
    Supplier<Object> best = candidates.get(0);
    double bestTime = Double.MAX_VALUE;
    // The JIT slows the first round, which therefore decides only between long runs.
    for (int round = 0; round < 3 && (round == 0 || bestTime < 5e8); round++) {
      for (Supplier<Object> candidate : candidates) {
        double time = trial(candidate);
        if (time < bestTime) {
          best = candidate;
          bestTime = time;
        }
      }
    }
    return best;
  }

  @SuppressWarnings("ReturnValueIgnored")
  private static double trial(Supplier<Object> candidate) {
    long start = System.nanoTime();
    for (int runs = 1; ; runs++) {
      candidate.get();
      long elapsed = System.nanoTime() - start;
      if (elapsed >= TRIAL_NANOSECONDS) {
        return (double) elapsed / runs;
      }
    }
  }
}
