package dev.tine.samples;

import dev.tine.Spawnable;

/** A ten-way tree whose leaves only return their index. */
public final class Skynet {
  private Skynet() {}

  /** The number of leaves is a power of ten. */
  @Spawnable
  public static long sum(long firstLeaf, long leaves) {
    if (leaves == 1) {
      return firstLeaf;
    }
    long share = leaves / 10;
    long total = 0;
    for (int child = 0; child < 10; child++) {
      total += sum(firstLeaf + child * share, share);
    }
    return total;
  }
}
