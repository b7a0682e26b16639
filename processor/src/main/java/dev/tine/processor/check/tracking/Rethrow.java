package dev.tine.processor.check.tracking;

/** Passes on the very exception that the user's code threw, checked or not. */
final class Rethrow {
  private Rethrow() {}

  /** Never returns; the result lets a caller use it in a throw statement. */
  @SuppressWarnings("unchecked")
  static <X extends Throwable> RuntimeException unchecked(Throwable thrown) throws X {
    throw (X) thrown;
  }
}
