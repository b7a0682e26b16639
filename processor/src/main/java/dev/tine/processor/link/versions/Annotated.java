package dev.tine.processor.link.versions;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_STRICT;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.tine.processor.link.Nest;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A {@code @Spawnable} method with a body, and the names of the methods made from it. */
record Annotated(ClassNode owner, MethodNode method) {
  /** javac copies annotations to bridges, which only pass the call on. */
  static boolean describes(MethodNode method) {
    return Methods.isAnnotated(method.invisibleAnnotations, "Ldev/tine/Spawnable;")
        && !Methods.has(method.access, ACC_ABSTRACT | ACC_NATIVE | ACC_BRIDGE);
  }

  boolean isStatic() {
    return Methods.has(method.access, ACC_STATIC);
  }

  boolean isInInterface() {
    return Methods.has(owner.access, ACC_INTERFACE);
  }

  /** The receiver, if there is one, and the parameters. */
  List<Type> inputs() {
    return Methods.inputsOf(owner.name, method);
  }

  Type result() {
    return Type.getReturnType(method.desc);
  }

  /** Calls this very method, whatever overrides it. */
  MethodInsnNode callEntry() {
    int opcode = isStatic() ? INVOKESTATIC : INVOKESPECIAL;
    return new MethodInsnNode(opcode, owner.name, method.name, method.desc, isInInterface());
  }

  MethodInsnNode callPolling(int copy) {
    return callVersion(copy == 0 ? "$polling" : "$polling" + (copy + 1), result(), true);
  }

  /** For a caller whose worker may well have been asked. */
  MethodInsnNode callStart() {
    return callForking() == null ? callPolling(0) : callVersion("$start", result(), true);
  }

  MethodInsnNode callRoot() {
    return callVersion("$root", result(), true);
  }

  MethodInsnNode callFirst() {
    return callVersion("$first", result(), true);
  }

  MethodInsnNode callUnasked() {
    return call(INVOKESTATIC, "$unasked", inputs(), result(), true);
  }

  MethodInsnNode callResumed(List<Type> locals) {
    return call(INVOKESTATIC, "$resumed" + owner.methods.indexOf(method), locals, result(), false);
  }

  MethodInsnNode callAsked() {
    return callVersion("$asked", result(), true);
  }

  MethodInsnNode callLeaf() {
    return callVersion("$leaf", result(), false);
  }

  MethodInsnNode callIsLeaf() {
    return callVersion("$isLeaf", Type.BOOLEAN_TYPE, false);
  }

  MethodInsnNode callIsTwig() {
    return callVersion("$isTwig", Type.BOOLEAN_TYPE, true);
  }

  MethodInsnNode callTwig() {
    return callVersion("$twig", result(), true);
  }

  /** Null if nothing in the method overlaps. */
  @Nullable MethodInsnNode callForking() {
    return callGrafted("$forking", result(), true);
  }

  /** Null if the method has no threshold. */
  @Nullable MethodInsnNode callIsSmall() {
    return callGrafted("$isSmall", Type.BOOLEAN_TYPE, false);
  }

  /**
   * A private method that has the same receiver and parameters, and perhaps a worker after them.
   */
  private MethodInsnNode callVersion(String suffix, Type result, boolean takesWorker) {
    int opcode = isStatic() ? INVOKESTATIC : isInInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
    return call(opcode, suffix, List.of(Type.getArgumentTypes(method.desc)), result, takesWorker);
  }

  /**
   * The user's code under the name that {@code call} calls. It is not marked synthetic, because
   * coverage tools skip such methods.
   */
  MethodNode copyAs(MethodInsnNode call) {
    int access = ACC_PRIVATE | (method.access & (ACC_STATIC | ACC_SYNCHRONIZED | ACC_STRICT));
    return Methods.copy(method, access, call.name, call.desc);
  }

  /** A synthetic method with no code yet, under the name that {@code call} calls. */
  MethodNode declare(MethodInsnNode call) {
    int access = ACC_PRIVATE | ACC_SYNTHETIC | (method.access & ACC_STATIC);
    return new MethodNode(access, call.name, call.desc, null, null);
  }

  /** {@code return call(arguments, more);} */
  InsnList returning(MethodInsnNode call, AbstractInsnNode... more) {
    InsnList code = Methods.load(inputs(), 0);
    Arrays.stream(more).forEach(code::add);
    code.add(call);
    code.add(new InsnNode(Type.getReturnType(call.desc).getOpcode(IRETURN)));
    return code;
  }

  @Nullable MethodNode find(@Nullable MethodInsnNode call) {
    return call == null ? null : Nest.method(owner, call.name, call.desc);
  }

  private @Nullable MethodInsnNode callGrafted(String suffix, Type result, boolean takesWorker) {
    MethodInsnNode call = call(INVOKESTATIC, suffix, inputs(), result, takesWorker);
    return find(call) == null ? null : call;
  }

  private MethodInsnNode call(
      int opcode, String suffix, List<Type> parameters, Type result, boolean takesWorker) {
    List<Type> all = new ArrayList<>(parameters);
    if (takesWorker) {
      all.add(Scheduler.WORKER);
    }
    String descriptor = Type.getMethodDescriptor(result, all.toArray(Type[]::new));
    return new MethodInsnNode(
        opcode, owner.name, method.name + suffix, descriptor, isInInterface());
  }
}
