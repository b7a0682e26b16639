package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/** Takes the result of a call, without boxing it. Only one thread uses it. */
public class ResultSlot {
  long bits;
  @Nullable Object value;

  ResultSlot() {}

  /** Stores a result. */
  public final void set(boolean result) {
    bits = result ? 1 : 0;
  }

  /** Stores a result. */
  public final void set(long result) {
    bits = result;
  }

  /** Stores a result. */
  public final void set(float result) {
    bits = Float.floatToRawIntBits(result);
  }

  /** Stores a result. */
  public final void set(double result) {
    bits = Double.doubleToRawLongBits(result);
  }

  /** Stores a result. */
  public final void set(@Nullable Object result) {
    value = result;
  }
}
