package dev.tine.processor.analysis.effects;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.conflict.Verdicts;
import dev.tine.processor.analysis.effects.scratch.ScratchChecks;
import dev.tine.processor.analysis.effects.solver.Solver;
import dev.tine.processor.plan.Finding;
import dev.tine.processor.plan.MethodRef;
import java.util.List;
import java.util.Optional;
import dev.tine.processor.analysis.effects.model.Access.Kind;

/**
 * The conflict and scratch checks, as one analysis over bytecode. It remembers what it has read, so
 * one instance should serve a whole compilation.
 */
public final class Effects {
  private final Classes classes;
  private final Solver solver;
  private final ScratchChecks scratch;

  public Effects(ClassSource source) {
    classes = new Classes(source);
    solver = new Solver(classes);
    scratch = new ScratchChecks(classes, solver);
  }

  /**
   * What may overlap in one annotated method.
   *
   * @throws IllegalArgumentException if the class source has no code for it
   */
  public MethodEffects of(MethodRef annotatedMethod) {
    Method method =
        classes
            .resolve(annotatedMethod)
            .filter(found -> found.body().isPresent())
            .orElseThrow(() -> new IllegalArgumentException("No code for " + annotatedMethod));
    return new Verdicts(classes, solver, scratch, method);
  }

  /** Every misuse of a scratch field in a top-level class and the classes nested in it. */
  public List<Finding> scratchFindings(String topLevelInternalName) {
    return scratch.findings(topLevelInternalName);
  }

  /** Why a method is not free of effects, as a phrase such as "it writes Counter.total". */
  public Optional<String> effectOf(MethodRef method) {
    return solver.summaries(method).stream()
        .flatMap(summary -> summary.accesses().entrySet().stream())
        .filter(entry -> entry.getKey().kind().modifies() || entry.getKey().kind() == Kind.OUTSIDE)
        .filter(entry -> !entry.getKey().place().isFresh())
        .map(entry -> "it " + entry.getValue().offence())
        .findFirst();
  }
}
