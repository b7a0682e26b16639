package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.model.Summary;
import java.util.function.Function;

/** What an evaluation knows of the methods that it calls, and how much it may spend on them. */
record Callees(Function<Method, Summary> summaries, Budget budget) {
  Target target(Method method) {
    return new Target(summaries.apply(method), method);
  }
}
