package dev.tine.runtime.scheduler;

/**
 * Decides when a worker forks, in place of a cutoff. Only its worker's thread writes it.
 *
 * <p>Calls that wait in plain frames are out of a thief's reach, so a worker that begins a large
 * piece of work <i>dives</i>: it forks at each level down to the first leaf, which puts the largest
 * calls on offer. Otherwise it forks only when its deque is empty. Forks are paid for out of
 * elapsed time, which keeps them a small part of it whatever the shape of the recursion.
 */
final class Pace extends Padded {
  /** About what one grant costs. A fork takes two: to gather a group, and to split it. */
  static final long GRANT_NANOS = 60;

  /** Overhead is paid for at this many times its duration. */
  private static final long MARKUP = 25;

  private static final long PRICE = MARKUP * GRANT_NANOS;
  private static final long MOST_SAVED = 512 * PRICE;

  /** A new piece of work can always afford this much, since its leaves may never poll. */
  private static final long LEAST_FOR_DIVE = 16 * PRICE;

  /** A worker with an empty deque may borrow, as it takes a run of forks to reach a large call. */
  private static final long MOST_OWED = 64 * PRICE;

  /** In an irregular tree the first leaf comes early, with little on offer. */
  private static final long MOST_SPARE = 128;

  /** The last reading of the clock. */
  long now = System.nanoTime();

  /** Thieves read this as a hint: until then, the worker turns every request down. */
  long restsUntil = now;

  /** The time that sharing has cost so far: forks, wake-ups, looks at the stack and waits. */
  long lost;

  /** The time that thieves have worked for this worker so far. */
  long gained;

  private long paidUntil = now - MOST_SAVED;
  private boolean diving;

  /** How many more grants the dive may take before a leaf ends it. */
  private long spare;

  long tick() {
    now = System.nanoTime();
    return now;
  }

  /** Call just after {@link #tick}. */
  void startDive() {
    diving = true;
    restsUntil = now;
    paidUntil = now - Math.max(LEAST_FOR_DIVE, Math.min(now - paidUntil, MOST_SAVED));
    spare = Math.min(MOST_SPARE, (now - paidUntil) / (2 * PRICE));
  }

  /** Ends a dive at a leaf, unless it is still young. Returns whether it goes on. */
  boolean reachLeaf() {
    diving &= spare > 0;
    return diving;
  }

  /** Decides on one step towards a fork, and pays for it. */
  boolean grant(boolean isDequeEmpty) {
    if (!diving || now - paidUntil <= 0) {
      diving = (diving || isDequeEmpty) && canAfford(isDequeEmpty);
    }
    if (diving) {
      charge(GRANT_NANOS);
      spare--;
    }
    return diving;
  }

  /** Pays for overhead. */
  void charge(long nanos) {
    lost += nanos;
    paidUntil += Math.min(MARKUP * nanos, MOST_SAVED);
  }

  private boolean canAfford(boolean mayBorrow) {
    long credit = Math.min(tick() - paidUntil, MOST_SAVED);
    paidUntil = now - credit;
    if (credit < -MOST_OWED) {
      restsUntil = paidUntil;
    }
    return credit > 0 || (mayBorrow && now - restsUntil >= 0);
  }
}
