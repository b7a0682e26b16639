package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.solver.Effect;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import dev.tine.processor.plan.Finding;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Scratch handed to an annotated call, which may run on another thread, or returned from one. */
final class EscapeRule {
  private EscapeRule() {}

  static Stream<Finding> findings(Evaluation evaluation) {
    return Stream.concat(
        evaluation.effectful().stream()
            .flatMap(index -> evaluation.effects(index).stream())
            .filter(effect ->
                effect.kind() == Access.Kind.FORK
                    && (effect.via() >= 0 || effect.trace().callee() == null)
                    && isScratchValue(effect.place()))
            .map(effect -> passed(evaluation.method(), effect)),
        IntStream.range(0, evaluation.method().isSpawnable() ? evaluation.body().size() : 0)
            .boxed()
            .flatMap(index ->
                leaving(evaluation, index)
                    .filter(EscapeRule::isScratchValue)
                    .map(place -> returned(evaluation, index, place))));
  }

  /** What an instruction returns, or stores in an object that outlives the call. */
  private static Stream<Place> leaving(Evaluation evaluation, int index) {
    List<Operand> operands = evaluation.body().inputs(index);
    if (evaluation.body().opcode(index) == Opcodes.ARETURN) {
      return operands.stream().flatMap(result -> evaluation.reachable(result).stream());
    }
    Set<Place> kept = new LinkedHashSet<>();
    evaluation.effects(index).stream()
        .filter(effect ->
            effect.kind().modifies()
                && effect.place().isShared()
                && !effect.is(Access.Trait.NESTED))
        .forEach(effect -> kept.addAll(evaluation.storedIn(effect.place())));
    Set<Place> given = new HashSet<>();
    operands.stream()
        .filter(operand -> evaluation.places(operand).stream().noneMatch(Place::isShared))
        .forEach(operand -> given.addAll(evaluation.reachable(operand)));
    // A helper may name the field itself.
    evaluation.effects(index).stream()
        .filter(effect ->
            !effect.is(Access.Trait.NESTED) && effect.kind().modifies() && effect.via() < 0)
        .forEach(effect -> given.add(effect.place().plain()));
    return kept.stream().filter(given::contains);
  }

  private static Finding passed(Method method, Effect effect) {
    return Finding.error(
        "scratch-passed",
        method.owner().name,
        effect.trace().line(),
        "The scratch field "
            + effect.place().path().get(0).name()
            + " is passed to a @Spawnable method, which may run on another"
            + " thread while this one reuses it."
            + effect.trace().listed()
            + "\nPass a copy, or use an ordinary field or a new object.");
  }

  private static Finding returned(Evaluation evaluation, int index, Place scratch) {
    return Finding.error(
        "scratch-returned",
        evaluation.method().owner().name,
        evaluation.body().line(index),
        evaluation.method()
            + " hands out the scratch field "
            + scratch.path().get(0).name()
            + ", which the next call on its thread would overwrite.\n"
            + "Hand out a copy, or a new object.");
  }

  /** The value or a part of it, but not an element, which the buffer may only be holding. */
  private static boolean isScratchValue(Place place) {
    List<Link> path = place.path();
    return place.isScratch()
        && !path.isEmpty()
        && (path.stream().allMatch(link -> link.isField() || link.equals(Link.BACKING))
            || (path.size() == 2 && path.get(0).descriptor().startsWith("[[")));
  }
}
