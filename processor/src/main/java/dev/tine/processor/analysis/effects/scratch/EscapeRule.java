package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import dev.tine.processor.plan.Finding;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Scratch handed to an annotated call, which may run on another thread, or returned from one. */
final class EscapeRule {
  private EscapeRule() {}

  static Stream<Finding> findings(Evaluation evaluation) {
    return Stream.concat(passed(evaluation), returned(evaluation));
  }

  private static Stream<Finding> passed(Evaluation evaluation) {
    return evaluation.effectful().stream()
        .flatMap(index -> evaluation.effects(index).stream())
        .filter(effect -> effect.kind() == Access.Kind.FORK && effect.via() >= 0)
        .filter(effect -> isScratchValue(effect.place()))
        .map(
            effect ->
                Finding.error(
                    "scratch-passed",
                    evaluation.method().owner().name,
                    effect.trace().line(),
                    "The scratch field %s is passed to a @Spawnable method, which may run on another"
                            .formatted(effect.place().path().get(0).name())
                        + " thread while this one reuses it."
                        + effect.trace().listed()
                        + "\nPass a copy, or use an ordinary field or a new object."));
  }

  private static Stream<Finding> returned(Evaluation evaluation) {
    Body body = evaluation.body();
    return IntStream.range(0, evaluation.method().isSpawnable() ? body.size() : 0)
        .filter(index -> body.opcode(index) == Opcodes.ARETURN && body.isReachable(index))
        .boxed()
        .flatMap(
            index ->
                evaluation.reachable(body.input(index, 0)).stream()
                    .filter(EscapeRule::isScratchValue)
                    .map(
                        place ->
                            Finding.error(
                                "scratch-returned",
                                evaluation.method().owner().name,
                                body.line(index),
                                "%s returns the scratch field %s, which the next call on its thread"
                                        .formatted(evaluation.method(), place.path().get(0).name())
                                    + " would overwrite.\nReturn a copy, or a new object.")));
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
