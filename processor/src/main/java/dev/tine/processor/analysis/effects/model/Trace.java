package dev.tine.processor.analysis.effects.model;

import dev.tine.processor.analysis.effects.code.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The chain of calls down to an offender.
 *
 * @param offence what the last line of the chain does, such as "writes Prices.sold"
 */
public record Trace(Method method, int line, @Nullable Trace callee, String offence) {
  /** The offence of a method that takes its receiver's lock. */
  public static final String SYNCHRONIZED = "is synchronized";

  /** The offender's line. */
  public Trace last() {
    List<Trace> chain = chain();
    return chain.get(chain.size() - 1);
  }

  /** Whether two chains lead to one offence. */
  public boolean endsAs(Trace other) {
    return last().equals(other.last());
  }

  /** The chain for a message, each call on a line of its own after a line break. */
  public String listed() {
    return chain().stream().map(trace -> "\n  " + trace).collect(Collectors.joining());
  }

  /** The lines from this one down to the offender's. */
  public List<Trace> chain() {
    List<Trace> chain = new ArrayList<>();
    for (Trace trace = this; trace != null; trace = trace.callee) {
      chain.add(trace);
    }
    return chain;
  }

  /** As in a stack trace: {@code Prices.of (Prices.java:7)}. */
  @Override
  public String toString() {
    String file = method.owner().sourceFile;
    return method + (file == null || line == 0 ? "" : " (" + file + ":" + line + ")");
  }
}
