package dev.tine.processor.analysis.javac;

/** Source that analysis needs does not compile, perhaps until another processor has run. */
public final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unresolved(String firstError) {
    super(firstError);
  }
}
