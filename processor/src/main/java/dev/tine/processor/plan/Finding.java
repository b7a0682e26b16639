package dev.tine.processor.plan;

/**
 * One thing to tell the user about their source.
 *
 * @param tag the rule's short name, shown in brackets and documented under that name
 * @param owner the internal name of the class whose source file holds {@code line}
 * @param message names the offender and the remedy; may span lines
 */
public record Finding(Severity severity, String tag, String owner, int line, String message) {
  /** How a finding affects the build. */
  public enum Severity {
    ERROR,
    WARNING,
    NOTE
  }

  public static Finding error(String tag, String owner, int line, String message) {
    return new Finding(Severity.ERROR, tag, owner, line, message);
  }
}
