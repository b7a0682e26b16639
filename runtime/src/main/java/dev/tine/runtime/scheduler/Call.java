package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/** One call of an annotated method, with its arguments and later its result, which is not boxed. */
public abstract class Call {
  // Written by the thread that computes the call, and published by the outcome of its slice.
  long bits;
  @Nullable Object value;

  /** Makes a call that has not run. */
  protected Call() {}

  /**
   * Makes the call, and passes what it returns to {@code result}.
   *
   * @param worker the current thread's worker
   * @throws Throwable whatever the method throws
   */
  protected abstract void compute(Worker worker) throws Throwable;

  /** Stores the result. */
  protected final void result(boolean result) {
    bits = result ? 1 : 0;
  }

  /** Stores the result. */
  protected final void result(long result) {
    bits = result;
  }

  /** Stores the result. */
  protected final void result(float result) {
    bits = Float.floatToRawIntBits(result);
  }

  /** Stores the result. */
  protected final void result(double result) {
    bits = Double.doubleToRawLongBits(result);
  }

  /** Stores the result. */
  protected final void result(@Nullable Object result) {
    value = result;
  }
}
