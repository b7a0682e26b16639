package dev.tine.processor.check.tracking;

import org.jspecify.annotations.Nullable;

/** Stands in for the scheduler's class of this name. */
public final class ResultSlot {
  @Nullable Object result;

  ResultSlot() {}

  public void set(long value) {
    result = value;
  }

  public void set(float value) {
    result = value;
  }

  public void set(double value) {
    result = value;
  }

  public void set(boolean value) {
    result = value;
  }

  public void set(@Nullable Object value) {
    result = value;
  }
}
