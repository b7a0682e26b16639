package dev.tine.processor;

import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic;

/** The {@code -A} options. */
record Options(boolean explain, boolean check) {
  static final String EXPLAIN = "tine.explain";
  static final String CHECK = "tine.check";
  static final Set<String> NAMES = Set.of(EXPLAIN, CHECK);

  static Options of(ProcessingEnvironment environment) {
    return new Options(flag(environment, EXPLAIN), flag(environment, CHECK));
  }

  /** An option with no value is on. */
  private static boolean flag(ProcessingEnvironment environment, String name) {
    String value = environment.getOptions().getOrDefault(name, "false");
    if (value != null && !value.equals("true") && !value.equals("false")) {
      String message = "-A" + name + " must be true or false, not \"" + value + "\".";
      environment
          .getMessager()
          .printMessage(Diagnostic.Kind.ERROR, Reporter.text("option", message));
    }
    return value == null || value.equals("true");
  }
}
