package dev.tine.processor.check.tracking;

import org.jspecify.annotations.Nullable;

/** Stands in for the scheduler's class of this name. */
public abstract class Call {
  final ResultSlot slot = new ResultSlot();
  @Nullable String site;

  /** The stamp from which the call's arguments were known. */
  long gathered;

  protected Call() {}

  protected abstract void compute(Worker worker, ResultSlot result) throws Throwable;

  /** Returns what the call threw, if anything. */
  final @Nullable Throwable run() {
    try {
      compute(Worker.SERIAL, slot);
      return null;
    } catch (Throwable thrown) {
      return thrown;
    }
  }
}
