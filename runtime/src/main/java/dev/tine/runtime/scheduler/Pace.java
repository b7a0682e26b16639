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

  // In an irregular tree most calls are tiny, and a thief needs many offers to find a large one.
  // The sign is a run of short pieces of work. Each adds to a hunger, which long ones slowly ease.
  private static final long SHORT_PIECE_NANOS = 30_000;
  private static final long MOST_HUNGER = 384;
  private static final long EASING = 64;
  private static final long HUNGER_PER_OFFER = 8;
  private static final long SAVED_PER_HUNGER = 16;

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

  private long hunger;

  /** When the outermost call began for which this worker last dived. */
  long call;

  /** How many more grants the dive may borrow for. */
  private long loans;

  long tick() {
    now = System.nanoTime();
    return now;
  }

  /** Begins an outermost call. That is too rare to add up, so any debt is cancelled. */
  void startCall() {
    if (now - paidUntil < 0) {
      paidUntil = now;
    }
    restsUntil = now;
    startDive(now);
  }

  /**
   * Call just after {@link #tick}.
   *
   * @param call when the outermost call began, which tells one from the next
   */
  void startDive(long call) {
    long eased = Math.max(0, hunger - hunger / EASING - 1);
    long next = now - divedAt < SHORT_PIECE_NANOS ? Math.min(hunger + 1, MOST_HUNGER) : eased;
    hunger = call == this.call ? next : 0;
    this.call = call;
    divedAt = now;
    capCredit();
    diving = true;
    loans = LEAST_FOR_DIVE;
  }

  /** Ends a dive at a leaf. Returns whether to fork on all the same, to fill the reserve. */
  boolean reachLeaf(int offers) {
    diving = offers < reserve() && now - restsUntil >= 0;
    return diving;
  }

  /** Decides on one step towards a fork, and pays for it. */
  boolean grant(int offers) {
    if (hunger >= MOST_HUNGER / 2 && offers >= reserve()) {
      diving = false; // Leaves come early here, and a dive could only heap up more.
    } else if (!diving || now - paidUntil <= 0) {
      diving = (diving || offers <= reserve()) && canAfford(offers == 0 || loans > 0);
    }
    if (diving) {
      charge(cost / GRANTS_PER_OFFER);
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

  /** How many offers to keep on the deque, even past a leaf. */
  private long reserve() {
    return hunger / HUNGER_PER_OFFER;
  }

  /**
   * Returns the credit that is left. A large reserve takes a long run of forks, so it keeps more.
   */
  private long capCredit() {
    long credit = Math.min(now - paidUntil, price(MOST_SAVED + SAVED_PER_HUNGER * hunger));
    paidUntil = now - credit;
    return credit;
  }

  private long price(long grants) {
    return grants * MARKUP * cost;
  }

  private boolean canAfford(boolean mayBorrow) {
    tick();
    long credit = capCredit();
    if (credit < -price(MOST_OWED)) {
      restsUntil = paidUntil;
    }
    return credit > 0 || (mayBorrow && now - restsUntil >= 0);
  }
}
