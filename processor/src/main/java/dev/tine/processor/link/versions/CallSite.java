package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Methods;
import dev.tine.processor.link.code.TypeState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Rewrites one call, made where a worker is at hand. At its fullest, {@code r.m(a)} becomes
 *
 * <pre>
 * r != null &amp;&amp; r.getClass() == Owner.class
 *     ? (!worker.ask &amp;&amp; r.m$isLeaf(a) ? r.m$leaf(a) : r.m$polling(a, worker))
 *     : r.m(a)
 * </pre>
 *
 * <p>The receiver never leaves the stack, so a null one meets the user's own instruction, and the
 * JVM's message names the user's method and expression.
 */
final class CallSite implements Opcodes {
  /**
   * One way to go.
   *
   * @param exactClass the receiver's class for which it is right; null for any
   * @param triesTwig whether a call that is no base case is then put to the {@link TwigForecast}
   */
  record Route(
      Annotated callee,
      MethodInsnNode version,
      @Nullable String exactClass,
      LeafTest leafTest,
      boolean triesTwig) {}

  /** Whether a base case is called directly, and whether that may pass over a poll. */
  enum LeafTest {
    NONE,
    AFTER_POLL,
    ALONE
  }

  private final MethodInsnNode call;
  private final List<Type> arguments;
  private final int worker;
  private final int firstSpare;
  private final TypeState stored;
  private final InsnList code = new InsnList();
  private final LabelNode end = new LabelNode();
  private final List<LabelNode> realCalls = new ArrayList<>();

  CallSite(MethodInsnNode call, TypeState before, int worker, int firstSpare) {
    this.call = call;
    this.arguments = List.of(Type.getArgumentTypes(call.desc));
    this.worker = worker;
    this.firstSpare = firstSpare;
    this.stored = before.pop(Methods.sizeOf(arguments)).store(arguments, firstSpare);
  }

  /** The plainest form, {@code r.m$polling(a, worker)}, which needs no locals. */
  static void callDirectly(MethodNode method, MethodInsnNode call, Route route, int worker) {
    method.instructions.insertBefore(call, new VarInsnNode(ALOAD, worker));
    method.instructions.set(call, route.version());
  }

  /** Returns the places to which a call goes when it is found not to be a base case. */
  List<LabelNode> rewrite(MethodNode method, List<Route> routes, boolean mayBeNull) {
    LabelNode original = new LabelNode();
    boolean keepsOriginal = mayBeNull || routes.get(0).exactClass() != null;
    code.add(Methods.store(arguments, firstSpare));
    if (mayBeNull) {
      code.add(new InsnNode(DUP));
      code.add(new JumpInsnNode(IFNULL, original));
    }
    for (int index = 0; index < routes.size(); index++) {
      LabelNode next = index == routes.size() - 1 ? original : new LabelNode();
      follow(routes.get(index), next);
      if (keepsOriginal) {
        code.add(new JumpInsnNode(GOTO, end));
        mark(next, stored);
      }
    }
    if (keepsOriginal) {
      code.add(loadArguments());
      code.add(new MethodInsnNode(call.getOpcode(), call.owner, call.name, call.desc, call.itf));
    }
    code.add(end);
    if (Frames.at(call.getNext()) == null) {
      TypeState after = stored.store(List.of(), firstSpare).pop(hasReceiver() ? 1 : 0);
      code.add(after.push(Type.getReturnType(call.desc)).toFrame());
    }
    method.instructions.insertBefore(call, code);
    method.instructions.remove(call);
    return realCalls;
  }

  private void follow(Route route, LabelNode otherwise) {
    TypeState state = stored;
    if (route.exactClass() != null) {
      Type owner = Type.getObjectType(route.callee().owner().name);
      code.add(new InsnNode(DUP));
      code.add(
          new MethodInsnNode(INVOKEVIRTUAL, "java/lang/Object", "getClass", "()Ljava/lang/Class;"));
      code.add(new LdcInsnNode(Type.getObjectType(route.exactClass())));
      code.add(new JumpInsnNode(IF_ACMPNE, otherwise));
      code.add(new TypeInsnNode(CHECKCAST, owner.getInternalName()));
      state = state.pop(1).push(owner);
    }
    if (route.leafTest() != LeafTest.NONE) {
      LabelNode notLeaf = new LabelNode();
      if (route.leafTest() == LeafTest.AFTER_POLL) {
        code.add(Scheduler.ifAsked(worker, notLeaf));
      }
      shortcut(route.callee().callIsLeaf(), route.callee().callLeaf(), notLeaf, state);
      realCalls.add(notLeaf);
      if (route.triesTwig()) {
        shortcut(route.callee().callIsTwig(), route.callee().callTwig(), new LabelNode(), state);
      }
    }
    invoke(route.version());
  }

  /** {@code test(a) ? version(a) : otherwise} */
  private void shortcut(
      MethodInsnNode test, MethodInsnNode version, LabelNode otherwise, TypeState state) {
    if (hasReceiver()) {
      code.add(new InsnNode(DUP));
    }
    invoke(test);
    code.add(new JumpInsnNode(IFEQ, otherwise));
    invoke(version);
    code.add(new JumpInsnNode(GOTO, end));
    mark(otherwise, state);
  }

  private void invoke(MethodInsnNode version) {
    code.add(loadArguments());
    if (Type.getArgumentCount(version.desc) > arguments.size()) {
      code.add(new VarInsnNode(ALOAD, worker));
    }
    code.add(version);
  }

  private void mark(LabelNode label, TypeState state) {
    code.add(label);
    code.add(state.toFrame());
  }

  private InsnList loadArguments() {
    return Methods.load(arguments, firstSpare);
  }

  private boolean hasReceiver() {
    return call.getOpcode() != INVOKESTATIC;
  }
}
