package dev.tine.processor.link.versions;

import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.tine.processor.link.code.Flow;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
 * long fib$leaf(int n) { return n &lt; 2 ? n : fib(n); }
 * </pre>
 *
 * <p>The test is only a forecast: either way the user's code then runs from its first line, in a
 * frame of its own. So traces are exact, and since the test has no line numbers, a breakpoint is
 * hit once for each call. The leaf starts over only if another thread changed what the test read.
 *
 * @param isBrief whether the base case calls nothing that might take long
 */
record BaseCase(List<MethodNode> methods, boolean isBrief) {
  static Optional<BaseCase> of(Annotated annotated, Dispatch dispatch) {
    if (Methods.has(annotated.method().access, ACC_SYNCHRONIZED)) {
      return Optional.empty();
    }
    return Opening.of(annotated, dispatch).map(opening -> of(annotated, opening));
  }

  private static BaseCase of(Annotated annotated, Opening opening) {
    MethodNode test = cut(annotated, annotated.callIsLeaf(), opening, BaseCase::answer);
    makeForecast(test);

    MethodNode leaf =
        cut(
            annotated,
            annotated.callLeaf(),
            opening,
            isBase -> isBase ? new InsnList() : annotated.returning(annotated.callEntry()));
    List<MethodNode> methods = new ArrayList<>(List.of(test, leaf));
    if (!Inlining.isCertain(test)) {
      methods.add(relay(annotated, test, annotated.callIsLeaf()));
    }
    if (!Inlining.isCertain(leaf)) {
      methods.add(relay(annotated, leaf, annotated.callLeaf()));
    }
    return new BaseCase(List.copyOf(methods), opening.isBrief());
  }

  /**
   * Renames a method, and makes a short one that calls it. The JIT inlines that anywhere, and finds
   * the call in it frequent, where it may have found each of several calls too rare.
   */
  private static MethodNode relay(Annotated annotated, MethodNode method, MethodInsnNode call) {
    MethodNode relay = annotated.declare(call);
    method.name += "Code";
    relay.instructions.add(
        annotated.returning(
            new MethodInsnNode(call.getOpcode(), call.owner, method.name, call.desc, call.itf)));
    return relay;
  }

  /** Hides a test from debuggers and coverage tools, and has it say no where it would throw. */
  static void makeForecast(MethodNode test) {
    for (AbstractInsnNode node : test.instructions.toArray()) {
      if (node instanceof LineNumberNode) {
        test.instructions.remove(node);
      }
    }
    test.localVariables.clear();
    test.access |= ACC_SYNTHETIC;
    Methods.answerOnException(test, false);
  }

  static InsnList answer(boolean isBase) {
    InsnList code = new InsnList();
    code.add(new InsnNode(isBase ? ICONST_1 : ICONST_0));
    code.add(new InsnNode(IRETURN));
    return code;
  }

  /** A copy with new code at each exit of the opening, less all that this leaves unreachable. */
  private static MethodNode cut(
      Annotated annotated,
      MethodInsnNode name,
      Opening opening,
      Function<Boolean, InsnList> atExit) {
    MethodNode copy = annotated.copyAs(name);
    AbstractInsnNode[] nodes = copy.instructions.toArray();
    for (Map.Entry<Integer, Boolean> exit : opening.exits().entrySet()) {
      AbstractInsnNode instruction = Flow.instructionAt(nodes[exit.getKey()]);
      copy.instructions.insertBefore(instruction, atExit.apply(exit.getValue()));
    }
    copy.tryCatchBlocks.clear();
    Flow.dropUnreachable(copy);
    return copy;
  }
}
