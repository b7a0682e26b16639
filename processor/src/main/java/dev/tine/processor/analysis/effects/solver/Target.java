package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.model.Summary;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a call may run.
 *
 * @param method null if the summary is the library's
 */
record Target(Summary summary, @Nullable Method method) {
  boolean forks() {
    return method != null && method.isSpawnable();
  }
}
