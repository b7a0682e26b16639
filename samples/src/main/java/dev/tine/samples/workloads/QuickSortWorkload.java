package dev.tine.samples.workloads;

import dev.tine.samples.QuickSort;
import dev.tine.samples.harness.Recursion;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;
import java.util.function.Supplier;

/** The size is the number of ints. Every run starts by copying the unsorted input. */
final class QuickSortWorkload implements Recursion {
  private final int[] input;
  private final int[] values;

  QuickSortWorkload(long size) {
    input = new SplittableRandom(1).ints(size).toArray();
    values = new int[input.length];
  }

  private int[] unsorted() {
    System.arraycopy(input, 0, values, 0, input.length);
    return values;
  }

  @Override
  public Object run() {
    QuickSort.sort(unsorted(), 0, values.length);
    return values;
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(0, unsorted().length, (int) Math.max(1, cutoff));
  }

  @Override
  public List<Long> cutoffs() {
    return Recursion.fractionsOf(values.length);
  }

  @Override
  public Optional<Supplier<Object>> library() {
    return Optional.of(() -> {
      Arrays.parallelSort(unsorted());
      return values;
    });
  }

  private final class Rival extends RecursiveTask<int[]> {
    private final int lo;
    private final int hi;
    private final int cutoff;

    Rival(int lo, int hi, int cutoff) {
      this.lo = lo;
      this.hi = hi;
      this.cutoff = cutoff;
    }

    @Override
    protected int[] compute() {
      if (hi - lo <= cutoff) {
        QuickSort.sort(values, lo, hi);
        return values;
      }
      int split = QuickSort.partition(values, lo, hi);
      ForkJoinTask<int[]> upper = new Rival(split, hi, cutoff).fork();
      new Rival(lo, split, cutoff).compute();
      return upper.join();
    }
  }
}
