package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Methods;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the parts of a forking version whose only group is a loop of calls.
 *
 * <pre>
 * opening: calls = worker.calls(); calls.addEach(...);
 * long inPlace = 0;
 * for (...) {
 *   if (--inPlace &lt;= 0 || worker.ask) { look: ... inPlace = calls.inPlace(inPlace); }
 *   run: if (inPlace &gt; 0) ...
 * }
 * </pre>
 */
record TapeLoop(MethodNode method) {
  static boolean isIn(MethodNode method) {
    return Arrays.stream(method.instructions.toArray()).anyMatch(Scheduler::looksAtTape);
  }

  /** Whether the method has no other group, and holds no monitor, which a callee cannot release. */
  boolean standsAlone() {
    List<AbstractInsnNode> nodes = List.of(method.instructions.toArray());
    return nodes.stream().filter(Scheduler::opensTape).count() == 1
        && nodes.stream().noneMatch(node -> node.getOpcode() == Opcodes.MONITORENTER);
  }

  /**
   * The instructions that make the tape. Their only other effect could be to fail as the head will.
   */
  List<AbstractInsnNode> opening() {
    AbstractInsnNode opens = first(Scheduler::opensTape);
    int counter = ((VarInsnNode) first(Scheduler::looksAtTape).getNext()).var;
    AbstractInsnNode start =
        after(
            opens,
            node ->
                node instanceof VarInsnNode store
                    && Methods.isStore(store)
                    && store.var == counter);
    return List.of(method.instructions.toArray())
        .subList(method.instructions.indexOf(opens) - 1, method.instructions.indexOf(start) - 1)
        .stream()
        .filter(node -> node.getOpcode() >= 0)
        .toList();
  }

  int tape() {
    return ((VarInsnNode) first(Scheduler::opensTape).getNext()).var;
  }

  /** The jump to the look when the count has run out. */
  AbstractInsnNode ifCountedOut() {
    return jumpTo(look());
  }

  /** The jump past the look, which follows the reading of {@code worker.ask}. */
  AbstractInsnNode unlessAsked() {
    return jumpTo((LabelNode) after(first(Scheduler::looksAtTape), LabelNode.class::isInstance));
  }

  LabelNode look() {
    return (LabelNode) after(unlessAsked(), LabelNode.class::isInstance);
  }

  /** The jump to the code that uses the tape. */
  AbstractInsnNode unlessInPlace() {
    return after(first(Scheduler::looksAtTape), JumpInsnNode.class::isInstance);
  }

  private AbstractInsnNode jumpTo(LabelNode target) {
    return first(node -> Methods.targetsOf(node).contains(target));
  }

  private AbstractInsnNode first(Predicate<AbstractInsnNode> test) {
    return after(method.instructions.getFirst(), test);
  }

  private static AbstractInsnNode after(AbstractInsnNode start, Predicate<AbstractInsnNode> test) {
    AbstractInsnNode node = start.getNext();
    while (!test.test(node)) {
      node = node.getNext();
    }
    return node;
  }
}
