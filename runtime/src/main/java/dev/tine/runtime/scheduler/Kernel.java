package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/** The part of a {@link Loop} that calls the user's functions. {@link Site} makes copies of it. */
interface Kernel {
  /**
   * Folds at least one index into a total, and goes on until the worker is asked for something.
   *
   * @param isFirst whether the total is still empty
   * @return the first index that is left
   */
  int fold(Loop loop, Worker worker, ResultSlot total, boolean isFirst, int from, int to);

  /** Combines a result with the one that follows it, in the place of the latter. */
  void combine(Loop loop, long leftBits, @Nullable Object left, ResultSlot right);
}
