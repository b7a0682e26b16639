package dev.tine.processor.analysis.effects;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.conflict.Verdicts;
import dev.tine.processor.analysis.effects.library.Library;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.scratch.ScratchChecks;
import dev.tine.processor.analysis.effects.solver.Solver;
import dev.tine.processor.plan.Finding;
import dev.tine.processor.plan.MethodRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The conflict and scratch checks, as one analysis over bytecode. It remembers what it has read, so
 * one instance should serve a whole compilation.
 */
public final class Effects {
  /**
   * A solver's answers depend a little on what it was asked before, so each top-level class has its
   * own, whichever others are in the build.
   */
  private record Host(Solver solver, ScratchChecks scratch) {}

  private final Classes classes;
  private final Library library = new Library();
  private final Map<String, Host> hosts = new HashMap<>();

  public Effects(ClassSource source) {
    classes = new Classes(source);
  }

  /**
   * What may overlap in one annotated method.
   *
   * @throws IllegalArgumentException if the class source has no code for it
   */
  public MethodEffects of(MethodRef annotatedMethod) {

    Host host = host(annotatedMethod.owner());
    return new Verdicts(classes, host.solver(), host.scratch(), withCode(annotatedMethod));
  }

  /** Every misuse of a scratch field in a top-level class and the classes nested in it. */
  public List<Finding> scratchFindings(String topLevelInternalName) {
    return host(topLevelInternalName).scratch().findings(topLevelInternalName);
  }

  /** Why a method is not free of effects, as a phrase such as "it writes Counter.total". */
  public Optional<String> effectOf(MethodRef method) {
    return host(method.owner())
        .solver()
        .evaluation(withCode(method))
        .effects()
        .filter(effect -> effect.kind().modifies() || effect.kind() == Kind.OUTSIDE)
        .filter(effect -> !effect.place().isFresh())
        .map(effect -> "it " + effect.trace().offence())
        .findFirst();
  }

  private Method withCode(MethodRef method) {
    return classes
        .resolve(method)
        .filter(found -> found.body().isPresent())
        .orElseThrow(() -> new IllegalArgumentException("No code for " + method));
  }

  private Host host(String className) {
    return hosts.computeIfAbsent(
        classes.host(className),
        topLevel -> {
          Solver solver = new Solver(classes, library, topLevel);
          return new Host(solver, new ScratchChecks(classes, solver));
        });
  }
}
