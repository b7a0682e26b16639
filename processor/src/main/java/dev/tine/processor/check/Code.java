package dev.tine.processor.check;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A straight run of instructions that calls the checker. Arguments are pushed as they are given.
 */
final class Code {
  static final String TRACKING = CheckerCopy.SOURCE + "tracking/";
  static final String PROBES = TRACKING + "Probes";
  static final String SERIAL_TINE = TRACKING + "SerialTine";
  static final String WORKER = TRACKING + "Worker";
  static final String LIBRARY = CheckerCopy.SOURCE + "library/Library";

  static final Type TRACKER = Type.getObjectType(TRACKING + "Tracker");
  static final Type FRAME = Type.getObjectType(CheckerCopy.SOURCE + "order/Frame");
  static final Type OBJECT = Type.getType(Object.class);

  /** A local variable, as an argument. */
  record Local(Type type, int index) {}

  /** A value that is on the stack already, as an argument. */
  record Pushed(Type type) {}

  static final Pushed AN_OBJECT = new Pushed(OBJECT);

  private final MethodNode buffer = new MethodNode(ASM9);

  /** For constants and boxing only: it would renumber locals. */
  final GeneratorAdapter emit = new GeneratorAdapter(buffer, ACC_STATIC, "", "()V");

  Code load(Local local) {
    return variable(local, ILOAD);
  }

  Code store(Local local) {
    return variable(local, ISTORE);
  }

  Code op(int opcode) {
    buffer.visitInsn(opcode);
    return this;
  }

  /** Calls a method of {@code Probes} that returns nothing. */
  Code probe(String name, Object... arguments) {
    return call(PROBES, name, Type.VOID_TYPE, arguments);
  }

  Code call(String owner, String name, Type result, Object... arguments) {
    List<Type> types = new ArrayList<>();
    for (Object argument : arguments) {
      types.add(push(argument));
    }
    String descriptor = Type.getMethodDescriptor(result, types.toArray(Type[]::new));
    buffer.visitMethodInsn(INVOKESTATIC, owner, name, descriptor, false);
    return this;
  }

  Type push(Object argument) {
    if (argument instanceof Pushed pushed) {
      return pushed.type();
    } else if (argument instanceof Local local) {
      load(local);
      return local.type();
    } else if (argument instanceof Boolean flag) {
      emit.push(flag);
      return Type.BOOLEAN_TYPE;
    } else if (argument instanceof Integer number) {
      emit.push(number);
      return Type.INT_TYPE;
    }
    emit.push((String) argument);
    return Type.getType(String.class);
  }

  InsnList done() {
    return buffer.instructions;
  }

  private Code variable(Local local, int opcodeForInt) {
    buffer.instructions.add(new VarInsnNode(local.type().getOpcode(opcodeForInt), local.index()));
    return this;
  }
}
