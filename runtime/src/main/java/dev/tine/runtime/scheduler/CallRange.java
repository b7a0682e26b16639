package dev.tine.runtime.scheduler;

/** All calls of a counted loop. Any thread can make one from its index, so none is gathered. */
public abstract class CallRange {
  /** The loop's first index. The owner writes it before it offers anything. */
  long first;

  /** Makes a range whose calls have not run. */
  protected CallRange() {}

  /**
   * Makes one call, from its arguments on.
   *
   * @param worker the current thread's worker
   * @param index the loop's index
   * @param result where to put what the method returns
   * @throws Throwable whatever the arguments or the method throw
   */
  protected abstract void compute(Worker worker, long index, ResultSlot result) throws Throwable;
}
