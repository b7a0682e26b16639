package dev.tine.runtime.scheduler;

import java.util.Objects;

/**
 * Whether sharing has paid for one method's outermost calls: an account of the time that thieves
 * saved, less what sharing cost. While it is in credit a call shares from its start. Otherwise the
 * call runs as plain recursion, until the watcher finds it still running.
 */
public final class History {
  private static final int FORMAT = 1;

  /** What a call pays for sharing, beyond what its worker measures. */
  private static final int COST_NANOS = 3_000;

  private static final int MOST_NANOS = 400_000;

  /** One call moves the account by no more, since a thread that lost its core spoils a measure. */
  private static final int STEP_NANOS = MOST_NANOS / 4;

  /** A call with less than this left to do cannot gain. */
  private static final int PROMISING_NANOS = 8_000;

  /** After a loss, the method is left alone for this many times as long. */
  private static final int REST_FACTOR = 128;

  /** After a futile loop, even long calls are left alone for this many times as long. */
  private static final int PATIENCE_FACTOR = 32;

  private static final int MOST_PATIENCE_NANOS = 250_000_000;

  /** A loop this long gains once the scheduler has been compiled. */
  private static final int WORTH_PRACTICE_NANOS = 30_000;

  /**
   * Any caller, with no ordering: how much loss is still excused in this JVM. The JIT compiles the
   * scheduler only if it is used, and until then it loses on loops on which it would later gain.
   */
  @SuppressWarnings("NonFinalStaticField")
  private static int practiceNanos = 100_000_000;

  // Any caller and the watcher, with no ordering: a lost update costs only a little time.
  private int balance = MOST_NANOS;
  private int patienceNanos;
  private long restsUntil = System.nanoTime();

  /** Whether this is for one of {@code Tine}'s loops, which are known to split evenly. */
  private final boolean isLoop;

  History(boolean isLoop) {
    this.isLoop = isLoop;
  }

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
    return new History(/* isLoop= */ false);
  }

  boolean isInCredit() {
    return balance > 0;
  }

  /** Whether a call that is asked to share should. */
  boolean isWilling(long now) {
    return balance > 0 || now - restsUntil >= 0;
  }

  /** Books a call that has shared, or has tried to, since a certain time. */
  void book(long since, Pace pace) {
    long elapsed = pace.tick() - since;
    // A thief's caches are cold. A long call can afford to try, even if the pool was busy.
    long profit = pace.gained * 7 / 8 + elapsed / 32 - pace.lost - COST_NANOS;
    long work = elapsed + pace.gained - pace.lost;
    if (isLoop && profit < 0 && work > WORTH_PRACTICE_NANOS && practiceNanos > 0) {
      long excused = Math.min(-profit, work / 2);
      practiceNanos -= (int) Math.min(excused, STEP_NANOS);
      profit += excused;
    }
    if (profit > 0 && patienceNanos > 0) {
      patienceNanos = 0;
    }
    int before = balance;
    long after = before + Math.max(-STEP_NANOS, Math.min(STEP_NANOS, profit));
    if (before == 0) {
      restsUntil = pace.now + REST_FACTOR * Math.min(pace.lost, 10 * STEP_NANOS);
      if (work > PROMISING_NANOS) {
        after = STEP_NANOS; // The thieves were asleep for this call. The next few find them awake.
      }
    } else if (after <= 0) {
      restsUntil = pace.now + Math.max(restsUntil - pace.now, REST_FACTOR * STEP_NANOS);
    }
    int bounded = (int) Math.max(0, Math.min(MOST_NANOS, after));
    if (bounded != before) {
      balance = bounded;
    }
  }

  /** Notes that a call has wasted this long on a loop that sharing cannot make faster. */
  void addPatience(long nanos) {
    patienceNanos = (int) Math.min(patienceNanos + PATIENCE_FACTOR * nanos, MOST_PATIENCE_NANOS);
  }

  /** Whether the watcher should leave a call alone that has run for this much longer. */
  boolean bearsWith(long nanos) {
    if (patienceNanos <= 0) {
      return false;
    }
    patienceNanos -= (int) nanos;
    return true;
  }

  void restore() {
    balance = MOST_NANOS;
  }
}
