package dev.tine.samples;

import dev.tine.Spawnable;

/** A long spine with a trivial leaf at each level. No sharing can pay here. */
public final class Comb {
  private Comb() {}

  @Spawnable
  public static long walk(int length, long seed) {
    long mixed = mix(seed);
    return length == 0 ? mixed >>> 48 : walk(length - 1, mixed) + walk(0, ~mixed);
  }

  public static long mix(long seed) {
    long mixed = seed;
    for (int round = 0; round < 8; round++) {
      mixed = (mixed ^ (mixed >>> 31)) * 0x2545F4914F6CDD1DL + 1;
    }
    return mixed;
  }
}
