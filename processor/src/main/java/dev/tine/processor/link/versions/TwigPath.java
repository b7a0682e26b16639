package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Flow;
import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives a call whose children are all base cases a path with no real call on it. The JIT keeps such
 * a path in registers, merges its tests and unrolls its loop, at whatever depth it is inlined.
 *
 * <pre>
 * for (...) { if (!m$isLeaf(a)) goto call; total += m$leaf(a); }
 * return total;
 * for (...) { total += m$isLeaf(a) ? m$leaf(a) : call: m$polling(a, worker); }
 * return total;
 * </pre>
 */
final class TwigPath {
  private TwigPath() {}

  /**
   * Doubles the method's code, if it can.
   *
   * @param calls where the method goes at each call that is not a base case
   */
  static void add(MethodNode method, List<LabelNode> calls) {
    if (calls.isEmpty()
        || !method.tryCatchBlocks.isEmpty()
        || loopsOverAnArray(method)
        || Loop.in(method).stream().anyMatch(loop -> isASearch(loop, calls))
        || holdsUnconstructedObject(method)
        || calls.stream().anyMatch(call -> wouldEnterALoopTwice(call, calls))) {
      return;
    }
    MethodNode rest = Methods.copy(method, method.access, method.name, method.desc);
    for (LabelNode call : calls) {
      LabelNode twin = (LabelNode) rest.instructions.get(method.instructions.indexOf(call));
      method.instructions.forEach(node -> Methods.redirect(node, call, twin));
    }
    method.instructions.add(rest.instructions);
    method.localVariables.addAll(rest.localVariables);
    Flow.dropUnreachable(method);
  }

  /** The JIT would split a loop of a few turns into three, to hoist its range checks. */
  private static boolean loopsOverAnArray(MethodNode method) {
    return Loop.in(method).stream()
        .flatMap(loop -> loop.body().stream())
        .anyMatch(node -> node.getOpcode() >= Opcodes.IALOAD && node.getOpcode() <= Opcodes.SALOAD);
  }

  /**
   * Whether a loop that cannot be unrolled makes turns with no call. Most of its time goes to
   * those, and a second copy only spreads their branches more thinly.
   */
  private static boolean isASearch(Loop loop, List<LabelNode> calls) {
    Set<AbstractInsnNode> beforeAnyCall =
        Flow.reach(
            loop.head().getNext(),
            node ->
                loop.body().contains(node) && Collections.disjoint(Methods.targetsOf(node), calls));
    return beforeAnyCall.contains(loop.head())
        && calls.stream().anyMatch(loop.body()::contains)
        && !loop.hasConstantLimit();
  }

  /** A frame names such an object by its {@code new}, and the two paths would disagree. */
  private static boolean holdsUnconstructedObject(MethodNode method) {
    return Frames.in(method).stream()
        .anyMatch(frame -> frame.stack.stream().anyMatch(LabelNode.class::isInstance));
  }

  /** The JIT does not optimise a loop that has two ways in. */
  private static boolean wouldEnterALoopTwice(LabelNode call, List<LabelNode> calls) {
    List<AbstractInsnNode> others = new ArrayList<>(calls);
    others.remove(call);
    return leadsTo(call, call) && others.stream().anyMatch(other -> leadsTo(other, call));
  }

  private static boolean leadsTo(AbstractInsnNode from, LabelNode to) {
    Set<AbstractInsnNode> reached = Flow.reach(from.getNext(), node -> true);
    return reached.contains(to);
  }
}
