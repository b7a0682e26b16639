package dev.tine.runtime.scheduler;

/**
 * Decides when a worker forks, in place of a cutoff. Only its worker's thread writes it.
 *
 * <p>Calls that wait in plain frames are out of a thief's reach, so a worker that begins a large
 * piece of work <i>dives</i>: it forks at each level down to the first leaf, which puts the largest
 * calls on offer. Otherwise it forks only when its deque is empty. Forks are paid for out of
 * elapsed time, which keeps them a small part of it whatever the shape of the recursion, and out of
 * the time that thieves have saved, so that a search goes on forking for as long as that pays.
 */
final class Pace extends Padded {
  /** Overhead is paid for at this many times its duration. */
  private static final long MARKUP = 25;

  /** One part in this many of the time that thieves save may be spent on more forks. */
  private static final long REINVESTED = 4;

  /** An offer costs about this many times what a grant does, which may meet only a leaf. */
  private static final long GRANTS_PER_OFFER = 8;

  /** With its gathering and its join, a fork takes as long as this many offers. */
  private static final long OFFERS_PER_FORK = 4;

  // A fork takes two grants: to gather a group, and to split it. These limits count grants, and
  // allow each the price of an offer.
  private static final long MOST_SAVED = 512;

  /** A new piece of work may borrow for this many, since its leaves may never poll. */
  private static final long LEAST_FOR_DIVE = 16;

  /** A worker with an empty deque may borrow, as it takes a run of forks to reach a large call. */
  private static final long MOST_OWED = 64;

  // In an irregular tree the first leaf comes early, with little on offer. The sign is a run of
  // short pieces of work, each of which lets the next dive go further past that leaf.
  private static final long SHORT_PIECE_NANOS = 30_000;
  private static final long SPARE_STEP = 4;
  private static final long MOST_SPARE = 128;

  /** What an offer costs once the JIT has run, and at most before. */
  private static final long LEAST_COST_NANOS = 60;

  private static final long MOST_COST_NANOS = 2_000;

  /** The last reading of the clock. */
  long now = System.nanoTime();

  /** Thieves read this as a hint: until then, the worker turns every request down. */
  long restsUntil = now;

  /** The time that sharing has cost so far: forks, wake-ups, looks at the stack and joins. */
  long lost;

  /** How long this worker would have needed for what thieves have done for it so far. */
  long gained;

  private long cost = LEAST_COST_NANOS;
  private long lastSample;
  private long paidUntil = now - price(MOST_SAVED);
  private boolean diving;
  private long divedAt;

  /** The most spare grants that the next dive may have. */
  private long hunger;

  /** How many more grants the dive may take before a leaf ends it. */
  private long spare;

  /** How many more grants the dive may borrow for. */
  private long loans;

  long tick() {
    now = System.nanoTime();
    return now;
  }

  /**
   * Call just after {@link #tick}.
   *
   * @param forgiving whether to cancel any debt, for a start that is too rare to add up
   */
  void startDive(boolean forgiving) {
    long credit = Math.min(now - paidUntil, price(MOST_SAVED));
    if (forgiving) {
      credit = Math.max(credit, 0);
      restsUntil = now;
    }
    paidUntil = now - credit;
    diving = true;
    boolean isSoon = now - divedAt < SHORT_PIECE_NANOS;
    hunger = forgiving ? 0 : isSoon ? Math.min(hunger + SPARE_STEP, MOST_SPARE) : hunger / 2;
    divedAt = now;
    spare = Math.max(0, Math.min(hunger, credit / price(2)));
    loans = LEAST_FOR_DIVE;
  }

  /** Ends a dive at a leaf, unless it is still young. Returns whether it goes on. */
  boolean reachLeaf() {
    diving &= spare > 0;
    return diving;
  }

  /** Decides on one step towards a fork, and pays for it. */
  boolean grant(boolean isDequeEmpty) {
    if (!diving || now - paidUntil <= 0) {
      diving = (diving || isDequeEmpty) && canAfford(isDequeEmpty || loans > 0);
    }
    if (diving) {
      charge(cost / GRANTS_PER_OFFER);
      spare--;
      loans--;
    }
    return diving;
  }

  /** Pays for the rest of a grant that has led to an offer. */
  void chargeOffer() {
    charge(cost - cost / GRANTS_PER_OFFER);
    lost += (OFFERS_PER_FORK - 1) * cost;
  }

  /** Books work that a thief has done for this worker, which is negative for a tiny job. */
  void gain(long nanos) {
    gained += nanos;
    if (nanos > 0) {
      paidUntil -= MARKUP / REINVESTED * nanos;
      if (restsUntil - paidUntil > 0) {
        restsUntil = paidUntil;
      }
    }
  }

  /** Pays for overhead. */
  void charge(long nanos) {
    lost += nanos;
    paidUntil += Math.min(MARKUP * nanos, price(MOST_SAVED));
  }

  /** Takes the measured time of an offer. It takes two slow ones in a row to raise the price. */
  void sample(long nanos) {
    cost = Math.max(LEAST_COST_NANOS, Math.min(MOST_COST_NANOS, Math.min(nanos, lastSample)));
    lastSample = nanos;
  }

  private long price(long grants) {
    return grants * MARKUP * cost;
  }

  private boolean canAfford(boolean mayBorrow) {
    long credit = Math.min(tick() - paidUntil, price(MOST_SAVED));
    paidUntil = now - credit;
    if (credit < -price(MOST_OWED)) {
      restsUntil = paidUntil;
    }
    return credit > 0 || (mayBorrow && now - restsUntil >= 0);
  }
}
