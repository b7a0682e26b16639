package dev.tine.samples;

import dev.tine.Spawnable;

/** A loop of calls that adds up its results: the ways to place n queens on an n by n board. */
public final class Queens {
  private Queens() {}

  public static long solutions(int n) {
    return count((1 << n) - 1, 0, 0, 0);
  }

  /** Each argument has a bit for each column: all of them, and those attacked in the next row. */
  @Spawnable
  public static long count(int board, int columns, int left, int right) {
    if (columns == board) {
      return 1;
    }
    long total = 0;
    for (int open = board & ~(columns | left | right); open != 0; open &= open - 1) {
      int queen = Integer.lowestOneBit(open);
      total += count(board, columns | queen, (left | queen) << 1, (right | queen) >>> 1);
    }
    return total;
  }
}
