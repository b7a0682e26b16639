package dev.tine.runtime.scheduler;

/** The part of a {@link Loop} that calls the user's functions. {@link Site} makes copies of it. */
interface Kernel {
  /**
   * Folds at least one index into a total, and goes on until the worker is asked for something.
   *
   * @param isFirst whether the total is still empty
   * @return the first index that is left
   */
  int fold(Loop loop, Worker worker, Call total, boolean isFirst, int from, int to);

  /** Folds the result of a part into a total. */
  void combine(Loop loop, Call total, Call part);
}
