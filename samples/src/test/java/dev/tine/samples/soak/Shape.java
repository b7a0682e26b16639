package dev.tine.samples.soak;

import java.util.EnumSet;
import java.util.SplittableRandom;

/**
 * A random tree, which is never stored: a node is a seed and a size, and all else follows from
 * those. Every inner node folds its children in order. Its kind says only how Tine should do that.
 *
 * @param spice how many nodes in 4096 are of the kinds after {@code LOOP}
 * @param failures how many leaves in 2^20 throw
 * @param hasSpines whether small subtrees are long and thin
 */
record Shape(int spice, int failures, boolean hasSpines) {
  enum Kind {
    EXPRESSION,
    STATEMENTS,
    LOOP,
    FOR_EACH,
    REDUCE_LONG,
    REDUCE,
    SPAWN,
    THRESHOLD,
    CATCH,
    /** Throws after its children, and has work behind it that would never end. */
    TRAP,
    BLOCKING,
    SLEEP,
    MONITOR,
    SCRATCH,
    OTHER_POOL
  }

  /** Leaves any value as it is under {@link #fold}. */
  static final long IDENTITY = 1L << 32;

  private static final Kind[] KINDS = Kind.values();
  private static final int PLAIN_KINDS = EnumSet.range(Kind.EXPRESSION, Kind.LOOP).size();
  private static final int LONGEST_SPINE = 300;

  /** Picks a shape in which a tree of this size has a few failures at most. */
  static Shape random(SplittableRandom random, int size) {
    int spice = random.nextInt(3) == 0 ? 0 : Math.min(2048, (random.nextInt(64) << 12) / size);
    int failures = random.nextBoolean() ? 0 : Math.max(1, (1 << 20) / size);
    return new Shape(spice, failures, random.nextInt(4) == 0);
  }

  Kind kind(long seed) {
    int choice = (int) (seed >>> 48);
    return (seed & 4095) < spice
        ? KINDS[PLAIN_KINDS + choice % (KINDS.length - PLAIN_KINDS)]
        : KINDS[choice % PLAIN_KINDS];
  }

  int width(Kind kind, long seed, int size) {
    if (kind == Kind.EXPRESSION || kind == Kind.STATEMENTS) {
      return 2;
    }
    int bits = (int) ((seed >>> 28) & 15) * 3 / 4;
    return Math.min(size, 2 + ((int) (seed >>> 12) & ((1 << bits) - 1)));
  }

  /** One child gets a random share of the leaves, and the others split the rest evenly. */
  int childSize(long seed, int size, int width, int index) {
    int share = hasSpines && size < LONGEST_SPINE ? 256 : (int) (seed >>> 32) & 255;
    int heavy = (int) ((long) (size - width) * share / 256);
    boolean isHeavy = index == (((seed >>> 40) & 255) * width) >> 8;
    return isHeavy ? 1 + heavy : (size - 1 - heavy) / (width - 1);
  }

  static long childSeed(long seed, int index) {
    return mix(seed + index + 1);
  }

  long leaf(long seed) {
    if (seed >>> 44 < failures) {
      throw new Planted(seed);
    }
    return seal(seed);
  }

  /** Composes two maps x -> ax + b: associative, but the order matters. */
  static long fold(long left, long right) {
    int factor = (int) (right >>> 32);
    int product = (int) (left >>> 32) * factor;
    return ((long) product << 32) | Integer.toUnsignedLong((int) left * factor + (int) right);
  }

  /** Makes a node's value. Its factor is odd, so that no fold loses what came before. */
  static long seal(long folded) {
    return mix(folded) | IDENTITY;
  }

  private static long mix(long value) {
    long mixed = (value ^ value >>> 31) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 29) * 0xD1342543DE82EF95L;
    return mixed ^ mixed >>> 32;
  }
}
