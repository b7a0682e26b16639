import dev.tine.Spawnable;

class QuickSort {
  @Spawnable(size = "hi - lo", threshold = 1_000)
  static void sort(int[] v, int lo, int hi) {
    int split = partition(v, lo, hi);
    if (lo < split) sort(v, lo, split);
    if (split + 1 < hi) sort(v, split + 1, hi);
  }

  private static int partition(int[] v, int lo, int hi) {
    int pivot = v[(lo + hi) >>> 1];
    for (int i = lo, j = hi; ; i++, j--) {
      while (v[i] < pivot) i++;
      while (v[j] > pivot) j--;
      if (i >= j) return j;
      int held = v[i];
      v[i] = v[j];
      v[j] = held;
    }
  }
}
