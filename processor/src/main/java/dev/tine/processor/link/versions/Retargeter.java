package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import dev.tine.processor.link.code.TypeState;
import dev.tine.processor.link.code.Values;
import dev.tine.processor.link.versions.CallSite.LeafTest;
import dev.tine.processor.link.versions.CallSite.Route;
import dev.tine.processor.link.versions.Dispatch.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Sends a method's calls of annotated methods past their entries, and hands on its worker. */
record Retargeter(Dispatch dispatch, Map<Annotated, Layout> layouts) {
  /** Beyond a few comparisons of the receiver's class, a virtual call to the entry is as cheap. */
  private static final int MOST_CLASSES = 4;

  /** The words in HotSpot's interpreted frame, apart from the locals and the operand stack. */
  private static final int FRAME_OVERHEAD = 11;

  /** HotSpot compiles no method over 8,000 bytes, so a long one gets only the shortest calls. */
  private static final int LONGEST_TO_GROW = 1_500;

  /** Rewrites the user's code, in no ring, which has its worker in the local {@code worker}. */
  void retarget(ClassNode owner, MethodNode method, int worker) {
    retarget(owner, method, worker, callee -> callee.callPolling(0));
  }

  /** Which polling version of a method is called from copy {@code caller} of any. */
  MethodInsnNode callAfter(Annotated callee, int caller) {
    return callee.callPolling(Objects.requireNonNull(layouts.get(callee)).copyAfter(caller));
  }

  /**
   * Rewrites any method that has a worker.
   *
   * @param versionOf which of a callee's versions to call
   * @return the places to which calls go when they are found not to be base cases
   */
  List<LabelNode> retarget(
      ClassNode owner,
      MethodNode method,
      int worker,
      Function<Annotated, MethodInsnNode> versionOf) {
    return retarget(owner, method, worker, versionOf, callee -> false);
  }

  /** Likewise, and puts the calls of some methods to their {@link TwigForecast} first. */
  List<LabelNode> retarget(
      ClassNode owner,
      MethodNode method,
      int worker,
      Function<Annotated, MethodInsnNode> versionOf,
      Predicate<Annotated> triesTwig) {
    Map<MethodInsnNode, TypeState> states = TypeState.beforeCalls(owner.name, method);
    Values values = new Values(owner.name, method);
    int firstSpare = method.maxLocals;
    boolean mayGrow = Methods.lengthOf(method) <= LONGEST_TO_GROW;
    List<Loop> endless = Loop.in(method).stream().filter(loop -> !loop.isCounted()).toList();
    List<LabelNode> realCalls = new ArrayList<>();
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (!(node instanceof MethodInsnNode call)
          || !states.containsKey(call)
          || !dispatch.spawns(call, owner)) {
        continue;
      }
      boolean mayRepeatForever = endless.stream().anyMatch(loop -> loop.body().contains(call));
      List<Route> routes =
          routesTo(dispatch.targetsOf(call, owner), versionOf, triesTwig, mayRepeatForever);
      List<Type> arguments = List.of(Type.getArgumentTypes(call.desc));
      boolean mayBeNull =
          call.getOpcode() != Opcodes.INVOKESTATIC && !values.isThis(call, arguments.size());
      Route first = routes.get(0);
      boolean isFixed = first.exactClass() == null;
      boolean needsLocals = mayBeNull || !isFixed || first.leafTest() != LeafTest.NONE;
      if (needsLocals && mayGrow && canSpare(Methods.sizeOf(arguments), firstSpare)) {
        CallSite site = new CallSite(call, states.get(call), worker, firstSpare);
        realCalls.addAll(site.rewrite(method, routes, mayBeNull));
      } else if (isFixed && !mayBeNull) {
        CallSite.callDirectly(method, call, first, worker);
      }
    }
    return realCalls;
  }

  private List<Route> routesTo(
      List<Target> targets,
      Function<Annotated, MethodInsnNode> versionOf,
      Predicate<Annotated> triesTwig,
      boolean mayRepeatForever) {
    List<Route> routes = new ArrayList<>();
    for (Target target : targets.subList(0, Math.min(targets.size(), MOST_CLASSES))) {
      Layout layout = Objects.requireNonNull(layouts.get(target.callee()));
      LeafTest test =
          targets.size() == 1 ? leafTest(layout.baseCase(), mayRepeatForever) : LeafTest.NONE;
      Annotated callee = target.callee();
      routes.add(
          new Route(
              callee, versionOf.apply(callee), target.exactClass(), test, triesTwig.test(callee)));
    }
    return routes;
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
  private static LeafTest leafTest(@Nullable BaseCase baseCase, boolean mayRepeatForever) {
    if (baseCase == null) {
      return LeafTest.NONE;
    }
    return baseCase.isBrief() && !mayRepeatForever ? LeafTest.ALONE : LeafTest.AFTER_POLL;
  }
}
