package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Spelling;
import dev.tine.processor.analysis.effects.library.JdkTypes;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.solver.Effect;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A scratch field's whole value, or one part of that.
 *
 * @param index of the element, if the part is one
 * @param isTotal whether some code adds to the part
 */
record Slot(Link field, Link part, Optional<Long> index, boolean isTotal) {
  static Slot whole(Link field) {
    return new Slot(field, Link.ANY, Optional.empty(), false);
  }

  /** The number or string in a field, or the element at a constant index, that a store sets. */
  static Stream<Slot> setBy(Evaluation evaluation, int store) {
    return evaluation.effects(store).stream()
        .filter(effect ->
            effect.place().isScratch()
                && effect.place().path().size() == 1
                && effect.kind() == Kind.WRITE)
        .map(effect ->
            new Slot(
                effect.place().path().get(0),
                effect.part(),
                index(evaluation.body(), store),
                new Spelling(evaluation.body(), any -> true).accumulates(store)))
        .filter(slot ->
            slot.index.isPresent()
                || (evaluation.body().opcode(store) == Opcodes.PUTFIELD
                    && !JdkTypes.isMutable(Type.getType(slot.part.descriptor()))));
  }

  boolean isWhole() {
    return part.equals(Link.ANY);
  }

  /** Whether the field holds a number or a string, which one write replaces in full. */
  boolean isScalar() {
    return !JdkTypes.isMutable(Type.getType(field.descriptor()));
  }

  boolean isTouchedBy(Effect effect, Body body, int instruction) {
    Optional<Long> other = index(body, instruction);
    return effect.kind().touchesHeap()
        && effect.access().scratchField().equals(Optional.of(field))
        && (effect.place().path().isEmpty() || part.overlaps(effect.part()))
        && (index.isEmpty() || other.isEmpty() || index.equals(other));
  }

  private static Optional<Long> index(Body body, int instruction) {
    int opcode = body.opcode(instruction);
    return Instructions.isArrayLoad(opcode) || Instructions.isArrayStore(opcode)
        ? new Spelling(body, any -> true).wholeNumber(body.input(instruction, 1))
        : Optional.empty();
  }
}
