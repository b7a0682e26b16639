package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Spelling;
import dev.tine.processor.analysis.effects.model.Access;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;

/** Recognises writes that build on what the slot held, and indexes that data picks. */
final class Updates {
  private static final int DEEPEST = 4;

  private Updates() {}

  /** Whether the method reads the slot that this instruction writes. */
  static boolean isUpdate(Body body, int write) {
    List<Operand> operands = body.inputs(write);
    Spelling spelling = new Spelling(body, index -> true);
    
    List<Operand> slot = operands.subList(0, operands.size() - 1);
    Object field = Instructions.detail(body.instruction(write));
    return IntStream.range(0, write)
        .filter(
            read ->
                Instructions.isArrayStore(body.opcode(write))
                    ? Instructions.isArrayLoad(body.opcode(read))
                    : Instructions.isFieldLoad(body.opcode(read))
                        && Instructions.detail(body.instruction(read)).equals(field))
        .anyMatch(read -> spelling.same(body.inputs(read), slot));
  }

  /** Whether this updates an element, or a field of one, that different calls may pick alike. */
  static boolean isScattered(Body body, int index, Access access, long chosenBy) {
    if (access.kind() != Kind.WRITE || !access.is(Trait.UPDATE) || access.is(Trait.NESTED)) {
      return false;
    } else if (body.opcode(index) == Opcodes.PUTFIELD) {
      int holder = body.input(index, 0).producer();
      return body.opcode(holder) == Opcodes.AALOAD && isPicked(body, body.input(holder, 1));
    } else if (Instructions.isArrayStore(body.opcode(index))) {
      // In a grid, only the same row and the same column make the same element.
      int row = body.input(index, 0).producer();
      return isPicked(body, body.input(index, 1))
          && (body.opcode(row) != Opcodes.AALOAD
              || (isPicked(body, body.input(row, 1)) && !isDivision(body, body.input(row, 1))));
    }
    int position = Long.numberOfTrailingZeros(chosenBy);
    return Long.bitCount(chosenBy) == 1
        && position < body.inputs(index).size()
        && isPicked(body, body.input(index, position));
  }

  /** A name for an array in messages. */
  static String arrayName(Method method, Operand array) {
    Body body = method.body().orElseThrow();
    int source = array.sources().isEmpty() ? 0 : array.sources().get(0);
    for (int depth = 0; depth < DEEPEST && body.opcode(source) == Opcodes.AALOAD; depth++) {
      source = body.input(source, 0).sources().stream().findFirst().orElse(0);
    }
    if (source < 0) {
      return method.parameterName(Operand.parameter(source)).orElse("an array");
    }
    return body.instruction(source) instanceof FieldInsnNode field ? field.name : "an array";
  }

  /** An index that is handed to a further call names that call's own part, as a child's does. */
  private static boolean isPicked(Body body, Operand index) {
    return isPicked(body, index, DEEPEST) && !body.isHandedToItself(index);
  }

  private static boolean isPicked(Body body, Operand value, int depth) {
    int source = value.producer();
    int opcode = body.opcode(source);
    if (depth == 0 || source < 0) {
      return false;
    } else if (Instructions.isArrayLoad(opcode)) {
      return true;
    } else if (body.instruction(source) instanceof MethodInsnNode call) {
      return call.owner.startsWith("java/") && !call.name.matches("size|length|.*Exact");
    }
    return switch (opcode) {
      case Opcodes.IREM, Opcodes.LREM, Opcodes.IAND, Opcodes.LAND, Opcodes.F2I, Opcodes.D2I -> true;
      case Opcodes.GETFIELD -> depth == DEEPEST && body.input(source, 0).sources().get(0) != -1;
      case Opcodes.L2I, Opcodes.I2B, Opcodes.I2C -> isPicked(body, body.input(source, 0), depth - 1);
      case Opcodes.IADD, Opcodes.ISUB, Opcodes.IDIV, Opcodes.ISHR, Opcodes.IUSHR, Opcodes.LUSHR ->
          Instructions.isConstant(body.opcode(body.input(source, 1).producer()))
              && isPicked(body, body.input(source, 0), depth - 1);
      default -> false;
    };
  }

  private static boolean isDivision(Body body, Operand value) {
    return body.opcode(value.producer()) == Opcodes.IDIV;
  }
}
