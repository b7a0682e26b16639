package dev.tine.processor.check.tracking;

/** Passes on the very exception that the user's code threw, checked or not. */
final class Rethrow {
  private Rethrow() {}

  /** Never returns; the result lets callers write {@code throw}. */
  @SuppressWarnings("unchecked")
  static <X extends Throwable> RuntimeException unchecked(Throwable thrown) throws X {
    throw (X) thrown;
  }
}
