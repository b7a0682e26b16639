package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Flow;
import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The code at the start of a method that decides whether a call is a base case: one that returns
 * with no loop and no recursion. It is cheap and has no effect, so it can be run twice.
 *
 * @param exits the index of each node at which the matter is settled, and whether as a base case
 * @param isBrief whether the base cases call nothing that might take long
 */
@SuppressWarnings("ReferenceEquality") // Instructions are told apart by identity.
record Opening(SortedMap<Integer, Boolean> exits, boolean isBrief) {
  /** About what a call costs. A longer opening loses more by running twice than it saves. */
  private static final int MOST_INSTRUCTIONS = 24;

  static Optional<Opening> of(Annotated annotated, Dispatch dispatch) {
    MethodNode method = annotated.method();
    Purity purity = new Purity(dispatch.nest(), annotated.owner());
    Predicate<AbstractInsnNode> spawns = node -> dispatch.spawns(node, annotated.owner());
    Set<AbstractInsnNode> barriers = barriersOf(method, spawns);
    Set<AbstractInsnNode> ending = Flow.leadingTo(method, Methods::isReturn, node -> true);
    ending.removeAll(Flow.leadingTo(method, barriers::contains, node -> true));

    int inputs = Methods.sizeOf(annotated.inputs());
    Set<AbstractInsnNode> deciding =
        Flow.leadingTo(
            method,
            ending::contains,
            node -> !barriers.contains(node) && purity.holdsFor(node) && !assigns(node, inputs));
    deciding.removeAll(ending);
    Set<AbstractInsnNode> reached = Flow.reach(method.instructions.getFirst(), deciding::contains);
    deciding.retainAll(reached);
    if (deciding.isEmpty()
        || deciding.stream().filter(node -> node.getOpcode() >= 0).count() > MOST_INSTRUCTIONS) {
      return Optional.empty();
    }

    reached.removeAll(deciding);
    SortedMap<Integer, Boolean> exits = new TreeMap<>();
    reached.forEach(node -> exits.put(method.instructions.indexOf(node), ending.contains(node)));
    boolean isBrief =
        reached.stream()
            .filter(ending::contains)
            .flatMap(node -> Flow.reach(node, next -> true).stream())
            .allMatch(node -> !(node instanceof MethodInsnNode) || purity.holdsFor(node));
    return Optional.of(new Opening(exits, isBrief));
  }

  /** What a base case may not meet. It may meet the head of a loop of calls that makes no turn. */
  private static Set<AbstractInsnNode> barriersOf(
      MethodNode method, Predicate<AbstractInsnNode> spawns) {
    InsnList code = method.instructions;
    Set<AbstractInsnNode> barriers = new HashSet<>();
    for (AbstractInsnNode node : code) {
      if (spawns.test(node)
          || Methods.targetsOf(node).stream()
              .anyMatch(to -> code.indexOf(to) < code.indexOf(node))) {
        barriers.add(node);
      }
    }
    for (Loop loop : Loop.in(method)) {
      if (loop.body().stream().noneMatch(spawns)) {
        barriers.addAll(loop.body());
      }
    }
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      for (AbstractInsnNode node = block.start; node != block.end; node = node.getNext()) {
        barriers.add(node);
      }
    }
    return barriers;
  }

  private static boolean assigns(AbstractInsnNode node, int firstSlots) {
    return node instanceof IincInsnNode step
        ? step.var < firstSlots
        : Methods.isStore(node) && ((VarInsnNode) node).var < firstSlots;
  }
}
