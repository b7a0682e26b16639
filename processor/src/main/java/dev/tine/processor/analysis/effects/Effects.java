package dev.tine.processor.analysis.effects;

import dev.tine.processor.plan.Finding;
import dev.tine.processor.plan.MethodRef;
import java.util.List;
import java.util.Optional;

/** The conflict and scratch checks, as one analysis over bytecode. */
public final class Effects {
  public Effects(ClassSource classes) {}

  /** What may overlap in one annotated method. */
  public MethodEffects of(MethodRef annotatedMethod) {
    throw new UnsupportedOperationException();
  }

  /** Every misuse of a scratch field in a top-level class and the classes nested in it. */
  public List<Finding> scratchFindings(String topLevelInternalName) {
    return List.of();
  }

  /** Why a method is not free of effects; empty if it is. */
  public Optional<String> effectOf(MethodRef method) {
    return Optional.empty();
  }
}
