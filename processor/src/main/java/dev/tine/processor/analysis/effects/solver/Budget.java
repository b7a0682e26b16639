package dev.tine.processor.analysis.effects.solver;

/**
 * Bounds the work for one question, so that no build hangs. It counts steps and not time, so every
 * build stops at the same point.
 */
final class Budget {
  private static final long STEPS = 500_000;

  /** Further questions tend to lead into the code that was too much, so they get less. */
  private static final long STEPS_ONCE_SPENT = STEPS / 10;

  /** Unwinds the work on a question. */
  static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Spent() {
      super(null, null, false, false);
    }
  }

  private long allowance = STEPS;

  /** There is no limit before the first question. */
  private long left = Long.MAX_VALUE;

  void renew() {
    left = allowance;
  }

  void spend(long steps) {
    left -= steps;
    if (left < 0) {
      allowance = STEPS_ONCE_SPENT;
      throw new Spent();
    }
  }
}
