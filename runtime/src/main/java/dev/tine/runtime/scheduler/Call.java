package dev.tine.runtime.scheduler;

/**
 * One call of an annotated method, with its arguments. Only the thread that makes it writes it, so
 * it crosses between cores once.
 */
public abstract class Call {
  /** Makes a call that has not run. */
  protected Call() {}

  /**
   * Makes the call.
   *
   * @param worker the current thread's worker
   * @param result where to put what the method returns
   * @throws Throwable whatever the method throws
   */
  protected abstract void compute(Worker worker, ResultSlot result) throws Throwable;
}
