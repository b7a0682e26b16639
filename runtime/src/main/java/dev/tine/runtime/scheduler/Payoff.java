package dev.tine.runtime.scheduler;

/**
 * Finds out whether a long loop is faster shared or in place, by timing stretches of each. No fixed
 * price would do: what it costs to pass a call to another core varies several times over with the
 * loop, the machine, and what else is running. The slower way is tried less and less often.
 */
final class Payoff {
  /** Long enough to hide the waking of thieves. */
  private static final long TRIAL_NANOS = 500_000;

  /** Short enough for thieves to stay awake. */
  private static final long SHORTEST_REST_NANOS = 32_000;

  private static final long LONGEST_NANOS = 32_000_000;
  private static final int BACKOFF = 4;

  // Short calls must gain clearly: even in place, they are faster still with no tape. Longer ones
  // that lose a little have mostly waited for a thief, whom a rest would send back to sleep.
  private static final int SHORT_IN_A_RANGE_NANOS = 8;
  private static final int SHORT_ELSEWHERE_NANOS = 48;
  private static final double SHORT_TOLERANCE = 0.8;
  private static final double TOLERANCE = 1.4;

  private final LoopTape tape;

  // The stretch being timed.
  private long since;
  private long sinceIteration;

  /** An iteration's time in the last rest. */
  private double inPlaceNanos = Double.MAX_VALUE;

  private long trustedUntil;
  private long trustNanos = TRIAL_NANOS;
  private long restNanos = SHORTEST_REST_NANOS;

  Payoff(LoopTape tape) {
    this.tape = tape;
    since = tape.worker.pace.tick();
    sinceIteration = tape.iterations;
    trustedUntil = since;
  }

  /**
   * Call now and then while sharing. Returns whether the loop should empty its tape and rest.
   *
   * @param isDoubtful whether the first rest should not wait for a whole trial
   */
  boolean callsForRest(long now, boolean isDoubtful) {
    if (now - since < TRIAL_NANOS) {
      return isDoubtful && inPlaceNanos == Double.MAX_VALUE;
    }
    long trial = now - since;
    boolean isShort =
        inPlaceNanos < (tape.movesOnlyBits() ? SHORT_IN_A_RANGE_NANOS : SHORT_ELSEWHERE_NANOS);
    if (endStretch(now) / (isShort ? SHORT_TOLERANCE : TOLERANCE) > inPlaceNanos) {
      restNanos = Math.min(BACKOFF * restNanos, LONGEST_NANOS);
      if (isShort) {
        tape.worker.noteFutile(trial + restNanos / 2);
      }
      trustNanos = TRIAL_NANOS;
      return true;
    }
    restNanos = SHORTEST_REST_NANOS;
    return now - trustedUntil >= 0;
  }

  /** Call once the tape is empty. Returns when the rest should end. */
  long beginRest(long now) {
    endStretch(now);
    return now + restNanos;
  }

  void endRest(long now) {
    inPlaceNanos = endStretch(now);
    trustNanos = Math.min(BACKOFF * trustNanos, LONGEST_NANOS);
    trustedUntil = now + trustNanos;
  }

  private double endStretch(long now) {
    double each = (double) (now - since) / Math.max(1, tape.iterations - sinceIteration);
    since = now;
    sinceIteration = tape.iterations;
    return each;
  }
}
