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

  // The stretch being timed.
  private long since;
  private long sinceIteration;

  /** An iteration's time in the last rest. */
  private double inPlaceNanos = Double.MAX_VALUE;

  private long trustedUntil;
  private long trustNanos = TRIAL_NANOS;
  private long restNanos = SHORTEST_REST_NANOS;

  Payoff(long now, long iteration) {
    since = now;
    sinceIteration = iteration;
    trustedUntil = now;
  }

  /** Call now and then while sharing. Returns whether the loop should empty its tape and rest. */
  boolean callsForRest(long now, long iteration) {
    if (now - since < TRIAL_NANOS) {
      return false;
    }
    if (endStretch(now, iteration) > inPlaceNanos) {
      restNanos = Math.min(BACKOFF * restNanos, LONGEST_NANOS);
      trustNanos = TRIAL_NANOS;
      return true;
    }
    restNanos = SHORTEST_REST_NANOS;
    return now - trustedUntil >= 0;
  }

  /** Call once the tape is empty. Returns when the rest should end. */
  long beginRest(long now, long iteration) {
    endStretch(now, iteration);
    return now + restNanos;
  }

  void endRest(long now, long iteration) {
    inPlaceNanos = endStretch(now, iteration);
    trustNanos = Math.min(BACKOFF * trustNanos, LONGEST_NANOS);
    trustedUntil = now + trustNanos;
  }

  private double endStretch(long now, long iteration) {
    double each = (double) (now - since) / Math.max(1, iteration - sinceIteration);
    since = now;
    sinceIteration = iteration;
    return each;
  }
}
