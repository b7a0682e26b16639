package dev.tine.processor.link.versions;

import dev.tine.processor.link.Nest;
import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import java.util.Arrays;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Recognises instructions, in a method of {@code owner}, that take a moment and can be run one more
 * time with nobody the wiser. They may throw, but they write nothing and initialise no class.
 */
record Purity(Nest nest, ClassNode owner) implements Opcodes {
  /** An accessor, and a test such as {@code isLeaf()} that calls accessors. */
  private static final int CALL_DEPTH = 2;

  boolean holdsFor(AbstractInsnNode node) {
    return holdsFor(node, CALL_DEPTH);
  }

  private boolean holdsFor(AbstractInsnNode node, int depth) {
    int opcode = node.getOpcode();
    if (node instanceof MethodInsnNode call) {
      return isArithmetic(call) || (depth > 0 && isAccessor(call, depth - 1));
    }
    if (node instanceof FieldInsnNode field) {
      return opcode == GETFIELD || (opcode == GETSTATIC && isOwnField(field));
    }
    if (node instanceof LdcInsnNode constant) {
      return !(constant.cst instanceof ConstantDynamic);
    }
    return switch (opcode) {
      case ARRAYLENGTH, CHECKCAST, INSTANCEOF, IFNULL, IFNONNULL -> true;
      default -> opcode <= RETURN && (opcode < IASTORE || opcode > SASTORE);
    };
  }

  /** An inherited field may be an interface's, which a read would initialise. */
  private boolean isOwnField(FieldInsnNode access) {
    return access.owner.equals(owner.name)
        && owner.fields.stream().anyMatch(field -> field.name.equals(access.name));
  }

  private static boolean isArithmetic(MethodInsnNode call) {
    return switch (call.owner) {
      case "java/lang/Math" -> call.name.matches("abs|min|max|.*Exact");
      case "java/lang/Integer", "java/lang/Long" -> call.desc.matches("\\([IJ]*\\)[IJ]");
      case "java/lang/String" -> call.name.matches("length|isEmpty|charAt");
      default -> false;
    };
  }

  private boolean isAccessor(MethodInsnNode call, int depth) {
    ClassNode type = nest.find(call.owner);
    MethodNode method = type == null ? null : Nest.method(type, call.name, call.desc);
    if (type == null || method == null) {
      return false;
    }
    boolean fixed =
        call.getOpcode() == INVOKESTATIC
            ? type.name.equals(owner.name)
            : Methods.has(method.access, ACC_PRIVATE | ACC_FINAL)
                || Methods.has(type.access, ACC_FINAL);
    return fixed
        && !call.name.equals("<init>")
        && !Annotated.describes(method)
        && !Methods.has(method.access, ACC_NATIVE | ACC_SYNCHRONIZED)
        && Inlining.isCertain(method)
        && Loop.in(method).isEmpty()
        && Arrays.stream(method.instructions.toArray()).allMatch(node -> holdsFor(node, depth));
  }
}
