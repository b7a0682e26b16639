package dev.tine.processor.check.profile;

import java.util.Arrays;

/**
 * How much longer than its span a piece of the run takes on 1, 2, 4, ... 64 cores. Pieces in a row
 * add up. Work and span alone would only bound the time: four equal calls get 1.6 on two cores by
 * Brent's bound, and a spine of trivial calls gets 1.3, where the truth is 2 and 1.
 */
final class Times {
  static final int DOUBLINGS = 6;

  /** About what it takes for an idle worker to come by a waiting call. */
  private static final long STEAL_STEPS = 10_000L * Meter.STEPS_PER_NANOSECOND;

  private final long[] beyondSpan = new long[DOUBLINGS + 1];

  long on(int doublings, long span) {
    return span + beyondSpan[doublings];
  }

  void clear() {
    Arrays.fill(beyondSpan, 0);
  }

  void addAll(Times other) {
    for (int index = 0; index <= DOUBLINGS; index++) {
      beyondSpan[index] += other.beyondSpan[index];
    }
  }

  /**
   * Turns the times of a group's longest call into the group's. Either the other calls are not
   * worth a steal, or each call gets cores in proportion to its work.
   *
   * @param shortest the least span among the calls, which no split can shorten
   */
  void widen(long span, long work, int calls, long shortest) {
    long own = on(0, span);
    long others = Math.max(0, work - own);
    for (int doublings = DOUBLINGS; doublings >= 0; doublings--) {
      long time = on(doublings, span) + others;
      if (others > STEAL_STEPS) {
        int cores = 1 << doublings;
        long shared = Math.max(work / cores, between((double) cores * own / work, span));
        long turns = (calls + cores - 1L) / cores;
        time = Math.min(time, Math.max(shared, turns * shortest) + STEAL_STEPS);
      }
      beyondSpan[doublings] = time - span;
    }
  }

  /** The time on a fractional number of cores, which is below the most that are kept. */
  private long between(double cores, long span) {
    if (cores <= 1) {
      return on(0, span);
    }
    int fewer = Math.getExponent(cores);
    long faster = on(fewer + 1, span);
    return faster + Math.round((on(fewer, span) - faster) * ((2 << fewer) / cores - 1));
  }
}
