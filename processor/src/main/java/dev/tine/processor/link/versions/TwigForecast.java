package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Flow;
import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lets a caller tell that a call's children will be base cases.
 *
 * <pre>
 * boolean sum$isTwig(int lo, int hi, Worker worker) {
 *   int mid = (lo + hi) / 2;
 *   return sum$isLeaf(lo, mid) &amp;&amp; sum$isLeaf(mid, hi);
 * }
 * </pre>
 *
 * <p>The ring makes a real call every few levels. If that falls on the last level before the
 * leaves, as it does for one depth of a balanced recursion in three, the ring gains nothing. So its
 * last copy sends such calls to one more copy, which the JIT inlines. Like {@link BaseCase}'s, this
 * is only a forecast.
 */
final class TwigForecast implements Opcodes {
  /** A longer test loses more than the real call that it saves. */
  private static final int MOST_INSTRUCTIONS = 72;

  private TwigForecast() {}

  /** Empty unless the way to the first call is short, and can be run twice. */
  static Optional<MethodNode> of(Annotated annotated, Retargeter retargeter) {
    if (!Loop.in(annotated.method()).isEmpty() || !annotated.method().tryCatchBlocks.isEmpty()) {
      return Optional.empty();
    }
    Version version = Version.copy(annotated, annotated.callTwig());
    MethodNode test = version.finish().method;
    List<LabelNode> realCalls =
        retargeter.retarget(annotated.owner(), test, version.worker, Annotated::callStart);
    test.name = annotated.callIsTwig().name;
    test.desc = annotated.callIsTwig().desc;

    Purity purity = new Purity(retargeter.dispatch().nest(), annotated.owner());
    Predicate<AbstractInsnNode> isLeafTest = node -> isCall(node, annotated.callIsLeaf());
    Predicate<AbstractInsnNode> isLeaf = node -> isCall(node, annotated.callLeaf());
    Predicate<AbstractInsnNode> isHarmless =
        node ->
            !realCalls.contains(node)
                && !Methods.isReturn(node)
                && (isLeafTest.test(node) || purity.holdsFor(node));
    AbstractInsnNode start = test.instructions.getFirst();
    Set<AbstractInsnNode> beforeAnyLeaf = Flow.reach(start, isHarmless);
    if (beforeAnyLeaf.stream().noneMatch(isLeaf)) {
      return Optional.empty();
    }
    Set<AbstractInsnNode> beforeATest = Flow.leadingTo(test, isLeafTest, node -> true);
    boolean canMakeUp = annotated.result().getSort() < Type.ARRAY;
    Predicate<AbstractInsnNode> passes =
        isHarmless.or(node -> canMakeUp && isLeaf.test(node) && beforeATest.contains(node));
    for (AbstractInsnNode node : Flow.reach(start, passes)) {
      if (!passes.test(node)) {
        boolean isTwig =
            isLeaf.test(node) || !(realCalls.contains(node) || beforeAnyLeaf.contains(node));
        test.instructions.insertBefore(Flow.instructionAt(node), BaseCase.answer(isTwig));
      } else if (isLeaf.test(node)) {
        test.instructions.insert(node, madeUpResult(annotated));
        test.instructions.remove(node);
      }
    }
    Flow.dropUnreachable(test);
    BaseCase.makeForecast(test);
    return Optional.of(test).filter(TwigForecast::isShort).filter(TwigForecast::mayBeBalanced);
  }

  /** Stands in for a call to the base case, which may have effects. */
  private static InsnList madeUpResult(Annotated annotated) {
    InsnList code = new InsnList();
    annotated
        .inputs()
        .forEach(input -> code.insert(new InsnNode(input.getSize() == 2 ? POP2 : POP)));
    switch (annotated.result().getSort()) {
      case Type.VOID -> {}
      case Type.LONG -> code.add(new InsnNode(LCONST_1));
      case Type.FLOAT -> code.add(new InsnNode(FCONST_1));
      case Type.DOUBLE -> code.add(new InsnNode(DCONST_1));
      default -> code.add(new InsnNode(ICONST_1));
    }
    return code;
  }

  /**
   * Whether the recursion divides a range or follows links. One that counts down, as fib does, has
   * leaves at every depth, and would only pay for the test.
   */
  private static boolean mayBeBalanced(MethodNode test) {
    return Arrays.stream(test.instructions.toArray())
        .anyMatch(node ->
            switch (node.getOpcode()) {
              case IDIV, LDIV, FDIV, DDIV, ISHR, LSHR, IUSHR, LUSHR -> true;
              case GETFIELD -> ((FieldInsnNode) node).desc.startsWith("L");
              case INVOKEVIRTUAL -> ((MethodInsnNode) node).desc.startsWith("()L");
              default -> false;
            });
  }

  private static boolean isShort(MethodNode test) {
    return Arrays.stream(test.instructions.toArray()).filter(node -> node.getOpcode() >= 0).count()
        <= MOST_INSTRUCTIONS;
  }

  private static boolean isCall(AbstractInsnNode node, MethodInsnNode wanted) {
    return node instanceof MethodInsnNode call
        && call.owner.equals(wanted.owner)
        && call.name.equals(wanted.name)
        && call.desc.equals(wanted.desc);
  }
}
