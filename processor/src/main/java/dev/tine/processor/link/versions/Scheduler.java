package dev.tine.processor.link.versions;

import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** All that rewritten methods know of the runtime. {@code worker} is the local that holds one. */
final class Scheduler implements Opcodes {
  private static final String PACKAGE = "dev/tine/runtime/scheduler/";
  private static final String TAPE = PACKAGE + "Calls";
  static final Type WORKER = Type.getObjectType(PACKAGE + "Worker");
  static final Type RESULT_SLOT = Type.getObjectType(PACKAGE + "ResultSlot");
  static final Type HISTORY = Type.getObjectType(PACKAGE + "History");

  /** The runtime refuses a class built for a format that it does not have. */
  private static final int FORMAT = 1;

  private Scheduler() {}

  /** {@code worker = Worker.entering();} */
  static InsnList entering(int worker) {
    InsnList code = new InsnList();
    code.add(
        new MethodInsnNode(
            INVOKESTATIC, WORKER.getInternalName(), "entering", Type.getMethodDescriptor(WORKER)));
    code.add(new VarInsnNode(ASTORE, worker));
    return code;
  }

  static InsnList ifOutside(int worker, LabelNode target) {
    return test(worker, "outside", IFNE, target);
  }

  static InsnList ifAsked(int worker, LabelNode target) {
    return test(worker, "ask", IFNE, target);
  }

  static InsnList unlessAsked(int worker, LabelNode target) {
    return test(worker, "ask", IFEQ, target);
  }

  /** Throws if the work is cancelled. */
  static InsnList poll(int worker) {
    return call(worker, "poll", Type.VOID_TYPE);
  }

  /** Pushes whether to go to the forking version. */
  static InsnList fork(int worker) {
    return call(worker, "fork", Type.BOOLEAN_TYPE);
  }

  /** Pushes the worker to use below a threshold, which only a cancellation asks. */
  static InsnList serial(int worker) {
    return call(worker, "serial", WORKER);
  }

  /** Pops a worker and a history. */
  static MethodInsnNode enter() {
    return method("enter", Type.VOID_TYPE, HISTORY);
  }

  static InsnList leave(int worker) {
    return call(worker, "leave", Type.VOID_TYPE);
  }

  /** Pushes a new history, which is also where the runtime checks our version against its own. */
  static InsnList newHistory(String owner) {
    String version = Scheduler.class.getPackage().getImplementationVersion();
    Type text = Type.getType(String.class);
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(FORMAT));
    code.add(new LdcInsnNode(Objects.requireNonNullElse(version, "unreleased")));
    code.add(new LdcInsnNode(owner.replace('/', '.')));
    String descriptor = Type.getMethodDescriptor(HISTORY, Type.INT_TYPE, text, text);
    code.add(new MethodInsnNode(INVOKESTATIC, HISTORY.getInternalName(), "create", descriptor));
    return code;
  }

  /**
   * Whether this instruction of a forking version is the call by which a loop decides to run in
   * place.
   */
  static boolean looksAtTape(AbstractInsnNode node) {
    return calls(node, TAPE, "inPlace");
  }

  static boolean opensTape(AbstractInsnNode node) {
    return calls(node, WORKER.getInternalName(), "calls");
  }

  static boolean asksForRest(AbstractInsnNode node) {
    return calls(node, TAPE, "hasNext");
  }

  static boolean putsOffFailure(AbstractInsnNode node) {
    return calls(node, TAPE, "fail");
  }

  /** Pops a worker, and pushes what a loop cannot get from its field. */
  static MethodInsnNode isAskedNow() {
    return method("isAskedNow", Type.BOOLEAN_TYPE);
  }

  private static boolean calls(AbstractInsnNode node, String owner, String name) {
    return node instanceof MethodInsnNode call
        && call.owner.equals(owner)
        && call.name.equals(name);
  }

  private static InsnList test(int worker, String field, int jump, LabelNode target) {
    InsnList code = new InsnList();
    code.add(new VarInsnNode(ALOAD, worker));
    code.add(new FieldInsnNode(GETFIELD, WORKER.getInternalName(), field, "Z"));
    code.add(new JumpInsnNode(jump, target));
    return code;
  }

  private static InsnList call(int worker, String name, Type result) {
    InsnList code = new InsnList();
    code.add(new VarInsnNode(ALOAD, worker));
    code.add(method(name, result));
    return code;
  }

  private static MethodInsnNode method(String name, Type result, Type... parameters) {
    String descriptor = Type.getMethodDescriptor(result, parameters);
    return new MethodInsnNode(INVOKEVIRTUAL, WORKER.getInternalName(), name, descriptor);
  }
}
