package dev.tine.processor.analysis.effects;

import dev.tine.processor.plan.Finding;
import java.util.List;
import java.util.Optional;

/** Answers which steps of one annotated method may change places or run at the same time. */
public interface MethodEffects {
  /** Every step of the method, in instruction order. */
  List<Step> steps();

  /**
   * Why two steps must keep their order, as a phrase such as "it reads totals[], which the call
   * writes"; empty if they commute. At most one of them is a forked call.
   *
   * @param forked the one that may run on another thread meanwhile, if either does
   * @param laterIteration whether {@code later} runs in a later iteration of a loop around both
   */
  Optional<String> interference(Step earlier, Step later, Forked forked, boolean laterIteration);

  /**
   * Whether two calls to annotated methods may overlap. In a loop they may be the same step.
   *
   * @param laterIteration whether {@code later} runs in a later iteration of a loop around both
   */
  Overlap overlap(Step earlier, Step later, boolean laterIteration);

  /**
   * Whether a step of a call's arguments may run with that call of a loop, on whichever thread
   * makes it, and so at the same time as the arguments and the calls of any other iteration.
   */
  boolean canGoWith(Step argument, Step call);

  /** Which of two steps is a forked call. */
  enum Forked {
    NEITHER,
    EARLIER,
    LATER
  }

  /** The verdict on two calls. */
  sealed interface Overlap {
    /** They may run at the same time. */
    record Safe() implements Overlap {}

    /** The later one is a different method that uses what the earlier one writes, so it waits. */
    record Waits(String reason) implements Overlap {}

    /** They conflict, and the build fails if they end up in one group. */
    record Conflict(List<Finding> findings) implements Overlap {}
  }
}
