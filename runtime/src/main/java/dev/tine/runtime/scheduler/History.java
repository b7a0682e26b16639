package dev.tine.runtime.scheduler;

import java.util.Objects;

/**
 * Whether sharing has paid for one method's outermost calls: an account of the time that thieves
 * saved, less what sharing cost. While it is in credit a call shares from its start. Otherwise the
 * call runs as plain recursion, until the watcher finds it still running.
 */
public final class History {
  private static final int FORMAT = 1;

  /** A burst of forks and a wake-up. */
  private static final int COST_NANOS = 6_000;

  private static final int MOST_NANOS = 64 * COST_NANOS;

  /** Any caller and the watcher, with no ordering: a lost update costs only a little time. */
  private int balance = MOST_NANOS;

  History() {}

  /**
   * Makes a method's history, if this runtime can run its class.
   *
   * @param format what the class expects of the runtime
   * @param processorVersion the version of the processor that built the class
   * @param className the class
   * @return a history whose first calls share
   */
  public static History create(int format, String processorVersion, String className) {
    if (format != FORMAT) {
      String own = History.class.getPackage().getImplementationVersion();
      throw new LinkageError(
          String.format(
              "%s was built by tine-processor %s, which tine-runtime %s cannot work with."
                  + " Use the same version of both, and rebuild the class.",
              className, processorVersion, Objects.requireNonNullElse(own, "(unreleased)")));
    }
    return new History();
  }

  boolean isInCredit() {
    return balance > 0;
  }

  /**
   * Books a call that shared.
   *
   * @param elapsed the time from when it began to share
   * @param saved the thieves' time on its behalf, less its waits and its look at the stack
   */
  void book(long elapsed, long saved) {
    // A long call can afford to try, so that a busy pool does not put it off for good.
    long after = balance + saved + elapsed / 32 - COST_NANOS;
    if (balance == 0 && elapsed > 5 * COST_NANOS) {
      // The thieves were asleep for this one. The next few find them awake.
      after = Math.max(after, 3 * COST_NANOS);
    }
    int bounded = (int) Math.max(0, Math.min(MOST_NANOS, after));
    if (bounded != balance) {
      balance = bounded;
    }
  }

  void restore() {
    balance = MOST_NANOS;
  }
}
