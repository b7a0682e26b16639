import dev.tine.Spawnable;

class Queens {
  @Spawnable
  static long count(int all, int columns, int left, int right) {
    if (columns == all) return 1;
    long total = 0;
    for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
      // The lowest free column.
      int bit = free & -free;
      total += count(all, columns | bit, (left | bit) << 1, (right | bit) >>> 1);
    }
    return total;
  }
}
