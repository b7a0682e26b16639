package dev.tine.processor.analysis.effects.code;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Which parameters each value of a method is computed from, as a mask with one bit for each. */
public final class Dependencies {
  private final long[] masks;

  public Dependencies(Body body) {
    masks = new long[body.size()];
    for (boolean grew = true; grew; ) {
      grew = false;
      for (int index = 0; index < masks.length; index++) {
        long mask = of(body.inputs(index), -1L);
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

  /** The bit of a parameter or operand position. Those past the 64th share the last one. */
  public static long bit(int position) {
    return 1L << Math.min(position, Long.SIZE - 1);
  }

  public long of(Operand operand) {
    long mask = 0;
    for (int source : operand.sources()) {
      mask |= source < 0 ? bit(Operand.parameter(source)) : masks[source];
    }
    return mask;
  }

  /** The parameters behind those operands whose positions are in {@code positions}. */
  public long of(List<Operand> operands, long positions) {
    long mask = 0;
    for (int position = 0; position < operands.size(); position++) {
      mask |= (positions & bit(position)) == 0 ? 0 : of(operands.get(position));
    }
    return mask;
  }

  private boolean add(int index, long mask) {
    boolean grows = (mask & ~masks[index]) != 0;
    masks[index] |= mask;
    return grows;
  }
}
