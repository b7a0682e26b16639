package dev.tine.samples;

import dev.tine.Spawnable;

/** Serial work before the calls, which then get parts of unequal size. */
public final class QuickSort {
  private QuickSort() {}

  /** Sorts from {@code lo}, inclusive, to {@code hi}, exclusive. */
  @Spawnable
  public static void sort(int[] v, int lo, int hi) {
    if (hi - lo < 2) {
      return;
    }
    int split = partition(v, lo, hi);
    sort(v, lo, split);
    sort(v, split, hi);
  }

  /** Returns a split that leaves neither side empty, with no value before it above one after. */
  public static int partition(int[] v, int lo, int hi) {
    int pivot = v[(lo + hi - 1) >>> 1];
    int up = lo - 1;
    int down = hi;
    while (true) {
      do {
        up++;
      } while (v[up] < pivot);
      do {
        down--;
      } while (v[down] > pivot);
      if (up >= down) {
        return down + 1;
      }
      int moved = v[up];
      v[up] = v[down];
      v[down] = moved;
    }
  }
}
