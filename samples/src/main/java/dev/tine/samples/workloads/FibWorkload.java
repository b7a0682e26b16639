package dev.tine.samples.workloads;

import dev.tine.samples.Fib;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;

/** The size is fib's argument. */
final class FibWorkload implements Recursion {
  private final int n;

  FibWorkload(long size) {
    n = (int) size;
  }

  @Override
  public Object run() {
    return Fib.fib(n);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(n, (int) Math.max(1, cutoff));
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(n - 5L, n - 10L, n - 15L, n - 20L);
  }

  private static final class Rival extends RecursiveTask<Long> {
    private final int n;
    private final int cutoff;

    Rival(int n, int cutoff) {
      this.n = n;
      this.cutoff = cutoff;
    }

    @Override
    protected Long compute() {
      if (n <= cutoff) {
        return Fib.fib(n);
      }
      ForkJoinTask<Long> second = new Rival(n - 2, cutoff).fork();
      return new Rival(n - 1, cutoff).compute() + second.join();
    }
  }
}
