package dev.tine.samples.workloads;

import dev.tine.samples.MergeSort;
import dev.tine.samples.harness.Recursion;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;
import java.util.function.Supplier;

/** The size is the number of doubles. Every run starts by copying the unsorted input. */
final class MergeSortWorkload implements Recursion {
  private final double[] input;
  private final double[] values;

  /** The rival's tasks each use their own range of it, so it allocates only once. */
  private double[] buffer = new double[0];

  MergeSortWorkload(long size) {
    input = new SplittableRandom(1).doubles(size).toArray();
    values = new double[input.length];
  }

  private double[] unsorted() {
    System.arraycopy(input, 0, values, 0, input.length);
    return values;
  }

  @Override
  public Object run() {
    MergeSort.sort(unsorted(), 0, values.length);
    return values;
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    if (buffer.length == 0) {
      buffer = new double[values.length];
    }
    return new Rival(0, unsorted().length, (int) Math.max(1, cutoff));
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(values.length / 16L, values.length / 256L);
  }

  @Override
  public Optional<Supplier<Object>> library() {
    return Optional.of(() -> {
      Arrays.parallelSort(unsorted());
      return values;
    });
  }

  /**
   * The sample's sort, with its buffer at {@code start}: plain Java's one buffer is not shareable.
   */
  private static void sort(double[] v, int lo, int hi, double[] buffer, int start) {
    if (hi - lo < 2) {
      return;
    }
    int mid = (lo + hi) >>> 1;
    sort(v, lo, mid, buffer, start);
    sort(v, mid, hi, buffer, start);
    merge(v, lo, mid, hi, buffer, start);
  }

  private static void merge(double[] v, int lo, int mid, int hi, double[] buffer, int start) {
    System.arraycopy(v, lo, buffer, start, mid - lo);
    int end = start + mid - lo;
    int first = start;
    int second = mid;
    int next = lo;
    while (first < end && second < hi) {
      v[next++] = v[second] < buffer[first] ? v[second++] : buffer[first++];
    }
    System.arraycopy(buffer, first, v, next, end - first);
  }

  private final class Rival extends RecursiveTask<double[]> {
    private final int lo;
    private final int hi;
    private final int cutoff;

    Rival(int lo, int hi, int cutoff) {
      this.lo = lo;
      this.hi = hi;
      this.cutoff = cutoff;
    }

    @Override
    protected double[] compute() {
      if (hi - lo <= cutoff) {
        sort(values, lo, hi, buffer, lo);
        return values;
      }
      int mid = (lo + hi) >>> 1;
      ForkJoinTask<double[]> upper = new Rival(mid, hi, cutoff).fork();
      new Rival(lo, mid, cutoff).compute();
      upper.join();
      merge(values, lo, mid, hi, buffer, lo);
      return values;
    }
  }
}
