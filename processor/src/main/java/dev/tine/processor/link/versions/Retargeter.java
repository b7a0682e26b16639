package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import dev.tine.processor.link.code.TypeState;
import dev.tine.processor.link.code.Values;
import dev.tine.processor.link.versions.CallSite.LeafTest;
import dev.tine.processor.link.versions.CallSite.Route;
import dev.tine.processor.link.versions.Dispatch.Target;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Sends a method's calls of annotated methods past their entries, and hands on its worker. */
record Retargeter(Dispatch dispatch, Map<Annotated, Layout> layouts) {
  /** Beyond a few comparisons of the receiver's class, a virtual call to the entry is as cheap. */
  private static final int MOST_CLASSES = 4;

  /** The words in HotSpot's interpreted frame, apart from the locals and the operand stack. */
  private static final int FRAME_OVERHEAD = 11;

  /**
   * Rewrites a method that has its worker in the local {@code worker}.
   *
   * @param copyOf which of a callee's polling versions to call
   */
  void retarget(ClassNode owner, MethodNode method, int worker, ToIntFunction<Annotated> copyOf) {
    Map<MethodInsnNode, TypeState> states = TypeState.beforeCalls(owner.name, method);
    Values values = new Values(owner.name, method);
    int firstSpare = method.maxLocals;
    List<Loop> loops = Loop.in(method);
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (!(node instanceof MethodInsnNode call) || !states.containsKey(call)) {
        continue;
      }
      List<Target> targets = dispatch.targetsOf(call, owner);
      if (targets.isEmpty()) {
        continue;
      }
      boolean mayRepeatForever =
          loops.stream().anyMatch(loop -> loop.body().contains(call) && !loop.isCounted());
      List<Route> routes =
          targets.stream()
              .limit(MOST_CLASSES)
              .map(
                  target ->
                      new Route(
                          target.callee(),
                          copyOf.applyAsInt(target.callee()),
                          target.exactClass(),
                          targets.size() == 1
                              ? leafTest(target.callee(), mayRepeatForever)
                              : LeafTest.NONE))
              .toList();
      List<Type> arguments = List.of(Type.getArgumentTypes(call.desc));
      boolean mayBeNull =
          call.getOpcode() != Opcodes.INVOKESTATIC && !values.isThis(call, arguments.size());
      Route first = routes.get(0);
      boolean isFixed = first.exactClass() == null;
      boolean needsLocals = mayBeNull || !isFixed || first.leafTest() != LeafTest.NONE;
      if (needsLocals && canSpare(Methods.sizeOf(arguments), firstSpare)) {
        new CallSite(call, states.get(call), worker, firstSpare).rewrite(method, routes, mayBeNull);
      } else if (isFixed) {
        CallSite.callDirectly(method, call, first, worker);
      }
    }
  }

  /**
   * A recursion must fit where plain Java has a quarter of its stack to spare, so a frame may grow
   * by a third. One of {@code locals} is the worker, which is already part of that growth.
   */
  private static boolean canSpare(int slots, int locals) {
    return 3 * (slots + 1) <= FRAME_OVERHEAD + locals - 1;
  }

  /**
   * A leaf does not poll, so its caller must, unless the time that may pass is known to be short.
   */
  private LeafTest leafTest(Annotated callee, boolean mayRepeatForever) {
    BaseCase baseCase = Objects.requireNonNull(layouts.get(callee)).baseCase();
    if (baseCase == null) {
      return LeafTest.NONE;
    }
    return baseCase.isBrief() && !mayRepeatForever ? LeafTest.ALONE : LeafTest.AFTER_POLL;
  }
}
