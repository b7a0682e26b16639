package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.Optional;
import org.objectweb.asm.tree.MethodInsnNode;

/** An effect, with the instruction that has it. */
record Touch(int index, Effect effect) {
  /** The operand through which it reaches its object. */
  Optional<Operand> via(Body body) {
    return effect.via() < 0 ? Optional.empty() : Optional.of(body.input(index, effect.via()));
  }

  /** The index of an element that the instruction itself reads or writes. */
  Optional<Operand> elementIndex(Body body) {
    boolean isDirect =
        effect.part().equals(Link.ELEMENT)
            && effect.trace().callee() == null
            && effect.chosenBy() == Choice.bit(1)
            && !(body.instruction(index) instanceof MethodInsnNode call
                && !call.name.matches("get|set"));
    return isDirect ? Optional.of(body.input(index, 1)) : Optional.empty();
  }
}
