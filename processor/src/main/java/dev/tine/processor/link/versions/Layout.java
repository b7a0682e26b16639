package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * How one method's serial code is arranged for the JIT.
 *
 * <p>HotSpot inlines a method into itself once. Copies that call each other in a ring are different
 * methods to it, so each real call does twice as many levels of the recursion as there are copies.
 *
 * @param copies how many polling versions make up the ring
 * @param everyCopyPolls false if a level takes so little time that one poll for each turn will do
 */
record Layout(int copies, boolean everyCopyPolls, @Nullable BaseCase baseCase) {
  /** HotSpot's {@code FreqInlineSize}: it inlines no method with more bytes of code. */
  static final int INLINE_LIMIT = 325;

  /** Past this many inlined bodies the JIT runs out of room part way, and spills in the rest. */
  private static final int MOST_BODIES = 16;

  /** Six levels leave room under HotSpot's {@code MaxInlineLevel} of 15 for what they call. */
  private static final int MOST_COPIES = 3;

  static Layout of(Annotated annotated, Dispatch dispatch) {
    MethodNode method = annotated.method();
    if (Methods.lengthOf(method) > INLINE_LIMIT
        || Methods.has(method.access, Opcodes.ACC_SYNCHRONIZED)) {
      return new Layout(1, true, null);
    }
    Predicate<AbstractInsnNode> spawns =
        node ->
            node instanceof MethodInsnNode call
                && !dispatch.targetsOf(call, annotated.owner()).isEmpty();
    List<MethodInsnNode> calls =
        Arrays.stream(method.instructions.toArray())
            .filter(MethodInsnNode.class::isInstance)
            .map(MethodInsnNode.class::cast)
            .toList();
    long selfCalls =
        calls.stream()
            .flatMap(call -> dispatch.targetsOf(call, annotated.owner()).stream().limit(1))
            .filter(target -> target.callee().equals(annotated))
            .count();
    int copies = 1;
    while (selfCalls > 0
        && copies < MOST_COPIES
        && Math.pow((double) selfCalls, 2 * (copies + 1)) <= MOST_BODIES) {
      copies++;
    }
    Purity purity = new Purity(dispatch.nest(), annotated.owner());
    boolean isBrief =
        Loop.in(method).isEmpty() && calls.stream().allMatch(spawns.or(purity::holdsFor));
    return new Layout(copies, !isBrief, BaseCase.of(annotated, purity, spawns).orElse(null));
  }

  Layout withOneCopy() {
    return new Layout(1, true, baseCase);
  }
}
