package dev.tine.processor.analysis.effects.code;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Groups of opcodes. */
public final class Instructions {
  private Instructions() {}

  public static boolean isArrayLoad(int opcode) {
    return Opcodes.IALOAD <= opcode && opcode <= Opcodes.SALOAD;
  }

  public static boolean isArrayStore(int opcode) {
    return Opcodes.IASTORE <= opcode && opcode <= Opcodes.SASTORE;
  }

  public static boolean isFieldLoad(int opcode) {
    return opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC;
  }

  public static boolean isConstant(int opcode) {
    return Opcodes.ACONST_NULL <= opcode && opcode <= Opcodes.LDC;
  }

  public static boolean isAllocation(int opcode) {
    return (Opcodes.NEW <= opcode && opcode <= Opcodes.ANEWARRAY)
        || opcode == Opcodes.MULTIANEWARRAY;
  }

  /** The internal name of the class or array that an allocation makes. */
  public static String allocatedType(AbstractInsnNode allocation) {
    if (allocation instanceof TypeInsnNode made) {
      return made.getOpcode() == Opcodes.NEW
          ? made.desc
          : "[" + Type.getObjectType(made.desc).getDescriptor();
    }
    return allocation instanceof MultiANewArrayInsnNode grid
        ? grid.desc
        : "[" + "ZCFDBSIJ".charAt(((IntInsnNode) allocation).operand - Opcodes.T_BOOLEAN);
  }

  public static boolean isReturn(int opcode) {
    return isValueReturn(opcode) || opcode == Opcodes.RETURN;
  }

  public static boolean isValueReturn(int opcode) {
    return Opcodes.IRETURN <= opcode && opcode <= Opcodes.ARETURN;
  }

  public static boolean isCondition(int opcode) {
    return (Opcodes.IFEQ <= opcode && opcode <= Opcodes.IF_ACMPNE)
        || opcode == Opcodes.IFNULL
        || opcode == Opcodes.IFNONNULL
        || opcode == Opcodes.TABLESWITCH
        || opcode == Opcodes.LOOKUPSWITCH;
  }

  /** Whether this compares two longs, floats or doubles for the jump that follows. */
  public static boolean isComparison(int opcode) {
    return Opcodes.LCMP <= opcode && opcode <= Opcodes.DCMPG;
  }

  /** The constant that an instruction pushes, with every whole number as a {@code Long}. */
  public static Optional<Object> constant(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (Opcodes.ICONST_M1 <= opcode && opcode <= Opcodes.ICONST_5) {
      return Optional.of((long) opcode - Opcodes.ICONST_0);
    } else if (instruction instanceof LdcInsnNode load) {
      return Optional.of(load.cst instanceof Integer whole ? (Object) whole.longValue() : load.cst);
    } else if (isConstant(opcode)) {
      return Optional.of(
          instruction instanceof IntInsnNode push ? (Object) (long) push.operand : (Object) opcode);
    }
    return Optional.empty();
  }

  /** What tells two instructions with one opcode apart. */
  public static Object detail(AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode field) {
      return List.of(field.owner, field.name);
    } else if (instruction instanceof MethodInsnNode call) {
      return List.of(call.owner, call.name, call.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode call) {
      return List.of(call.name, call.desc, Arrays.asList(call.bsmArgs));
    } else if (instruction instanceof TypeInsnNode type) {
      return type.desc;
    } else if (instruction instanceof IincInsnNode step) {
      return step.incr;
    }
    return constant(instruction).orElse("");
  }
}
