package dev.tine.samples;

import dev.tine.Spawnable;

/** Neighbouring declarations: the sum of a range, by halving it down to single numbers. */
public final class RangeSum {
  private RangeSum() {}

  /** Both ends are included, and {@code lo} is at most {@code hi}. */
  @Spawnable
  public static long sum(long lo, long hi) {
    if (lo == hi) {
      return lo;
    }
    long mid = (lo + hi) >> 1;
    long lower = sum(lo, mid);
    long upper = sum(mid + 1, hi);
    return lower + upper;
  }
}
