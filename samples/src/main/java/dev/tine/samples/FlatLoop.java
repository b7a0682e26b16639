package dev.tine.samples;

import dev.tine.Spawnable;

/** One long loop of calls that nearly all end at once. A call is too short to be worth sharing. */
public final class FlatLoop {
  /** Values below this are base cases. */
  public static final int SMALL = 1000;

  private FlatLoop() {}

  /** From {@code lo}, inclusive, to {@code hi}, exclusive. */
  @Spawnable
  public static long total(int[] values, int lo, int hi) {
    long total = 0;
    for (int index = lo; index < hi; index++) {
      total += weight(values[index]);
    }
    return total;
  }

  @Spawnable
  private static long weight(int value) {
    return value < SMALL ? 31L * value ^ (value >> 3) : weight(value / 2) + weight(value / 3);
  }
}
