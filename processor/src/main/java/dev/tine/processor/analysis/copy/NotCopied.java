package dev.tine.processor.analysis.copy;

/**
 * A method's code would not mean the same outside its class. The message says why, for the user.
 */
public final class NotCopied extends RuntimeException {
  private static final long serialVersionUID = 1;

  NotCopied(String why) {
    super(why);
  }
}
