package dev.tine.processor.check.tracking;

import org.jspecify.annotations.Nullable;

/** Stands in for the scheduler's class of this name. */
public abstract class Call {
  @Nullable Object result;
  @Nullable String site;

  /** The stamp from which the call's arguments were known. */
  long gathered;

  protected Call() {}

  protected abstract void compute(Worker worker) throws Throwable;

  /** Returns what the call threw, if anything. */
  final @Nullable Throwable run() {
    try {
      compute(Worker.SERIAL);
      return null;
    } catch (Throwable thrown) {
      return thrown;
    }
  }

  protected final void result(long value) {
    result = value;
  }

  protected final void result(int value) {
    result((long) value);
  }

  protected final void result(short value) {
    result((long) value);
  }

  protected final void result(byte value) {
    result((long) value);
  }

  protected final void result(char value) {
    result((long) value);
  }

  protected final void result(float value) {
    result = value;
  }

  protected final void result(double value) {
    result = value;
  }

  protected final void result(boolean value) {
    result = value;
  }

  protected final void result(@Nullable Object value) {
    result = value;
  }
}
