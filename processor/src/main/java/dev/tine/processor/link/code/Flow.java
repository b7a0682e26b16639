package dev.tine.processor.link.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Control flow between a method's nodes, labels and frames included, leaving exceptions aside. */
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

  /** The nodes reached from {@code start}, itself included, going on only from those that pass. */
  public static Set<AbstractInsnNode> reach(
      AbstractInsnNode start, Predicate<AbstractInsnNode> passes) {
    Set<AbstractInsnNode> reached = new HashSet<>();
    Deque<AbstractInsnNode> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      AbstractInsnNode node = waiting.pop();
      if (reached.add(node) && passes.test(node)) {
        waiting.addAll(successorsOf(node));
      }
    }
    return reached;
  }
}
