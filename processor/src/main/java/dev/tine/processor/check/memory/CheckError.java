package dev.tine.processor.check.memory;

/** A race, or a run too large to check. Test frameworks show it as a failed assertion. */
public final class CheckError extends AssertionError {
  private static final long serialVersionUID = 1;

  CheckError(String message) {
    super(message);
  }
}
