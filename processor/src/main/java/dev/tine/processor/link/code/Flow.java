package dev.tine.processor.link.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Control flow between a method's nodes, labels and frames included, leaving exceptions aside. */
@SuppressWarnings("ReferenceEquality") // Instructions are told apart by identity.
public final class Flow {
  private Flow() {}

  public static List<AbstractInsnNode> successorsOf(AbstractInsnNode node) {
    List<AbstractInsnNode> successors = new ArrayList<>(Methods.targetsOf(node));
    boolean fallsThrough =
        switch (node.getOpcode()) {
          case Opcodes.GOTO, Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH, Opcodes.ATHROW -> false;
          default -> !Methods.isReturn(node) && node.getNext() != null;
        };
    if (fallsThrough) {
      successors.add(node.getNext());
    }
    return successors;
  }

  /** The node itself, or the next one that is no label, line or frame. */
  public static AbstractInsnNode instructionAt(AbstractInsnNode node) {
    return node.getOpcode() < 0 ? instructionAt(node.getNext()) : node;
  }

  /** The nodes reached from {@code start}, itself included, going on only from those that pass. */
  public static Set<AbstractInsnNode> reach(
      AbstractInsnNode start, Predicate<AbstractInsnNode> passes) {
    return search(List.of(start), node -> passes.test(node) ? successorsOf(node) : List.of());
  }

  /** The goals, and the nodes from which one is reached by way only of nodes that pass. */
  public static Set<AbstractInsnNode> leadingTo(
      MethodNode method, Predicate<AbstractInsnNode> isGoal, Predicate<AbstractInsnNode> passes) {
    List<AbstractInsnNode> nodes = List.of(method.instructions.toArray());
    Map<AbstractInsnNode, List<AbstractInsnNode>> predecessors = new HashMap<>();
    for (AbstractInsnNode node : nodes.stream().filter(passes).toList()) {
      for (AbstractInsnNode next : successorsOf(node)) {
        predecessors.computeIfAbsent(next, absent -> new ArrayList<>()).add(node);
      }
    }
    return search(
        nodes.stream().filter(isGoal).toList(), node -> predecessors.getOrDefault(node, List.of()));
  }

  private static Set<AbstractInsnNode> search(
      List<AbstractInsnNode> starts, Function<AbstractInsnNode, List<AbstractInsnNode>> next) {
    Set<AbstractInsnNode> reached = new HashSet<>();
    Deque<AbstractInsnNode> waiting = new ArrayDeque<>(starts);
    while (!waiting.isEmpty()) {
      AbstractInsnNode node = waiting.pop();
      if (reached.add(node)) {
        waiting.addAll(next.apply(node));
      }
    }
    return reached;
  }

  /**
   * Drops the code that cannot run, in a method that has no exception handlers. Where a line began
   * in such code and goes on after it, a stub keeps its start, lest a breakpoint be hit in
   * mid-line.
   */
  public static void dropUnreachable(MethodNode method) {
    InsnList code = method.instructions;
    Set<AbstractInsnNode> live = reach(code.getFirst(), node -> true);
    LineNumberNode begun = null;
    for (AbstractInsnNode node : code.toArray()) {
      if (!live.contains(node)) {
        begun = node instanceof LineNumberNode line ? line : begun;
        if (!(node instanceof LabelNode)) {
          code.remove(node);
        }
      } else if (begun != null) {
        if (!(node.getNext() instanceof LineNumberNode)) {
          code.insertBefore(node, stub(begun.line));
        }
        begun = null;
      }
    }
    method.localVariables.removeIf(local -> isEmpty(local.start, local.end));
  }

  private static InsnList stub(int line) {
    InsnList stub = new InsnList();
    LabelNode start = new LabelNode();
    stub.add(start);
    stub.add(new LineNumberNode(line, start));
    stub.add(deadCode(1));
    return stub;
  }

  /** So many bytes that pass the verifier where no other code leads. */
  public static InsnList deadCode(int length) {
    InsnList code = new InsnList();
    code.add(Frames.of(List.of(), List.of("java/lang/Throwable")));
    for (int index = 1; index < length; index++) {
      code.add(new InsnNode(Opcodes.NOP));
    }
    code.add(new InsnNode(Opcodes.ATHROW));
    return code;
  }

  private static boolean isEmpty(LabelNode start, LabelNode end) {
    AbstractInsnNode node = start;
    while (node != end && node.getOpcode() < 0) {
      node = node.getNext();
    }
    return node == end;
  }
}
