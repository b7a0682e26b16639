package dev.tine.processor.link.versions;

import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.tine.processor.link.code.Flow;
import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lets a caller tell that a call will end at once. Most calls of a recursion do, and HotSpot, which
 * stops inlining a method into itself, would pay for a real call to each.
 *
 * <pre>
 * boolean fib$isLeaf(int n) { return n &lt; 2; }
 * long fib$leaf(int n) { the user's whole method }
 * </pre>
 *
 * <p>The test is only a forecast: either way the user's code then runs from its first line, in a
 * frame of its own. So traces are exact, and since the test has no line numbers, a breakpoint is
 * hit once for each call. The leaf copy's other branches never run, and the JIT drops them.
 *
 * @param isBrief whether the base case calls nothing that might take long
 */
record BaseCase(MethodNode test, MethodNode leaf, boolean isBrief) {
  /** Empty unless pure code leads from the start to a way out that has no loop and no recursion. */
  static Optional<BaseCase> of(
      Annotated annotated, Purity purity, Predicate<AbstractInsnNode> recurses) {
    MethodNode test = annotated.copyAs(annotated.callIsLeaf());
    Set<AbstractInsnNode> loops = new HashSet<>();
    Loop.in(test).forEach(loop -> loops.addAll(loop.body()));

    Set<AbstractInsnNode> ending = new HashSet<>();
    for (AbstractInsnNode node : test.instructions) {
      Set<AbstractInsnNode> rest = Flow.reach(node, next -> true);
      if (rest.stream().noneMatch(recurses.or(loops::contains))
          && rest.stream().anyMatch(Methods::isReturn)) {
        ending.add(node);
      }
    }
    Predicate<AbstractInsnNode> repeatable =
        node -> !ending.contains(node) && !loops.contains(node) && purity.holdsFor(node);
    Predicate<AbstractInsnNode> decides =
        repeatable.and(node -> Flow.reach(node, repeatable).stream().anyMatch(ending::contains));
    if (!decides.test(test.instructions.getFirst())) {
      return Optional.empty();
    }

    Set<AbstractInsnNode> reached = Flow.reach(test.instructions.getFirst(), decides);
    boolean isBrief =
        reached.stream()
            .filter(ending::contains)
            .flatMap(node -> Flow.reach(node, next -> true).stream())
            .allMatch(node -> !(node instanceof MethodInsnNode) || purity.holdsFor(node));
    Set<AbstractInsnNode> exits = new HashSet<>(reached);
    exits.removeIf(decides);
    cut(test, exits, ending);
    test.access |= ACC_SYNTHETIC;
    Methods.answerOnException(test, false);
    return Optional.of(new BaseCase(test, annotated.copyAs(annotated.callLeaf()), isBrief));
  }

  /** Returns at each exit whether it is a base case, and drops all that this leaves unreachable. */
  private static void cut(
      MethodNode test, Set<AbstractInsnNode> exits, Set<AbstractInsnNode> ending) {
    for (AbstractInsnNode node : test.instructions.toArray()) {
      if (exits.contains(node)) {
        AbstractInsnNode instruction = node;
        while (instruction.getOpcode() < 0) {
          instruction = instruction.getNext();
        }
        InsnList answer = new InsnList();
        answer.add(new InsnNode(ending.contains(node) ? ICONST_1 : ICONST_0));
        answer.add(new InsnNode(IRETURN));
        test.instructions.insertBefore(instruction, answer);
      }
    }
    Set<AbstractInsnNode> live = Flow.reach(test.instructions.getFirst(), node -> true);
    for (AbstractInsnNode node : test.instructions.toArray()) {
      if (!live.contains(node) || node instanceof LineNumberNode) {
        test.instructions.remove(node);
      }
    }
    test.tryCatchBlocks.clear();
    test.localVariables.clear();
  }
}
