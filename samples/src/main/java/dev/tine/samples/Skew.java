package dev.tine.samples;

import dev.tine.Spawnable;

/** Recursions in which one call does 49 times the work of its sibling. */
public final class Skew {
  /** The smallest problem that is split, and the ratio of a problem to its smaller part. */
  public static final int RATIO = 50;

  private Skew() {}

  @Spawnable
  public static long largeFirst(long n) {
    return n < RATIO ? scramble(n) : largeFirst(n - 1 - n / RATIO) + largeFirst(n / RATIO);
  }

  @Spawnable
  public static long smallFirst(long n) {
    return n < RATIO ? scramble(n) : smallFirst(n / RATIO) + smallFirst(n - 1 - n / RATIO);
  }

  private static long scramble(long rounds) {
    long state = rounds;
    for (int round = 0; round < rounds; round++) {
      state = state * 0x2545F4914F6CDD1DL + round;
    }
    return state >>> 56;
  }
}
