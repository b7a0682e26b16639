package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Choice;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Which parameters each value of a method is computed from, as a mask with one bit for each. */
final class Dependencies {
  private final long[] masks;

  Dependencies(Body body) {
    masks = new long[body.size()];
    for (boolean grew = true; grew; ) {
      grew = false;
      for (int index = 0; index < masks.length; index++) {
        long mask =
            isOffset(body, index)
                ? 0
                : body.inputs(index).stream()
                    .mapToLong(this::of)
                    .reduce(0, (one, other) -> one | other);
        grew |= add(index, mask);
        // What is put into a new object comes out of it again.
        boolean stores =
            Instructions.isArrayStore(body.opcode(index))
                || body.opcode(index) == Opcodes.PUTFIELD
                || body.instruction(index) instanceof MethodInsnNode;
        if (stores && body.opcode(index) != Opcodes.INVOKESTATIC) {
          for (Operand target : body.inputs(index).stream().limit(1).toList()) {
            for (int source : target.sources()) {
              grew |= Instructions.isAllocation(body.opcode(source)) && add(source, mask);
            }
          }
        }
      }
    }
  }

  long of(Operand operand) {
    long mask = 0;
    for (int source : operand.sources()) {
      mask |= source < 0 ? Choice.bit(Operand.parameter(source)) : masks[source];
    }
    return mask;
  }

  private boolean add(int index, long mask) {
    boolean grows = (mask & ~masks[index]) != 0;
    masks[index] |= mask;
    return grows;
  }

  /**
   * As in {@code i - lo}, where {@code i} counts from {@code lo}: it starts at 0 wherever that is.
   */
  private static boolean isOffset(Body body, int index) {
    return body.opcode(index) == Opcodes.ISUB
        && body.input(index, 0).sources().size() > 1
        && body.input(index, 0).sources().stream()
            .filter(source -> body.opcode(source) != Opcodes.IINC)
            .toList()
            .equals(body.input(index, 1).sources());
  }
}
