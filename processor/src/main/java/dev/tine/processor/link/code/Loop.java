package dev.tine.processor.link.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * An outermost loop: the code from the target of a backward jump to the last such jump.
 *
 * @param body every node of it, the head included
 */
@SuppressWarnings("ReferenceEquality") // Instructions are told apart by identity.
public record Loop(LabelNode head, Set<AbstractInsnNode> body) {
  public static List<Loop> in(MethodNode method) {
    InsnList code = method.instructions;
    List<Loop> loops = new ArrayList<>();
    int index = code.size() - 1;
    while (index >= 0) {
      int start = index;
      for (int at = index; at >= start; at--) {
        for (LabelNode target : Methods.targetsOf(code.get(at))) {
          start = Math.min(start, code.indexOf(target));
        }
      }
      if (start < index) {
        Set<AbstractInsnNode> body = new HashSet<>();
        for (int at = start; at <= index; at++) {
          body.add(code.get(at));
        }
        loops.add(0, new Loop((LabelNode) code.get(start), body));
      }
      index = start - 1;
    }
    return loops;
  }

  /**
   * Whether this has the form {@code for (int i = ...; i < limit; i++)} with no loop inside, so
   * that it makes a bounded number of turns.
   */
  public boolean isCounted() {
    List<AbstractInsnNode> ordered = new ArrayList<>();
    for (AbstractInsnNode node = head; node != null && body.contains(node); node = node.getNext()) {
      ordered.add(node);
    }
    for (int index = 0; index < ordered.size(); index++) {
      for (LabelNode target : Methods.targetsOf(ordered.get(index))) {
        if (target != head && ordered.subList(0, index).contains(target)) {
          return false;
        }
      }
    }
    ordered.removeIf(node -> node.getOpcode() < 0);
    return ordered.size() > 2
        && ordered.get(0) instanceof VarInsnNode counter
        && ordered.get(ordered.size() - 2) instanceof IincInsnNode step
        && step.var == counter.var;
  }

  /** Whether the loop begins by comparing a local with a small constant, as in {@code i < 6}. */
  public boolean hasConstantLimit() {
    List<Integer> opcodes =
        Stream.<AbstractInsnNode>iterate(head, body::contains, AbstractInsnNode::getNext)
            .map(AbstractInsnNode::getOpcode)
            .filter(opcode -> opcode >= 0)
            .limit(2)
            .toList();
    return opcodes.get(0) == Opcodes.ILOAD
        && opcodes.get(1) >= Opcodes.ICONST_M1
        && opcodes.get(1) <= Opcodes.BIPUSH;
  }

  /** Whether control enters only at the head, as it does in every loop that javac writes. */
  public boolean hasOneEntry(MethodNode method) {
    for (AbstractInsnNode node : method.instructions) {
      if (!body.contains(node)
          && Methods.targetsOf(node).stream().anyMatch(to -> to != head && body.contains(to))) {
        return false;
      }
    }
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (body.contains(block.handler) && (block.handler == head || !body.contains(block.start))) {
        return false;
      }
    }
    return true;
  }

  /** Adds code that runs each time the loop is entered, and leaves the stack as it found it. */
  public void precedeWith(MethodNode method, InsnList code) {
    FrameNode frame = Objects.requireNonNull(Frames.at(head), "a jump's target has a frame");
    LabelNode entry = new LabelNode();
    for (AbstractInsnNode node : method.instructions) {
      if (!body.contains(node)) {
        Methods.redirect(node, head, entry);
      }
    }
    code.insert(Frames.of(frame.local, frame.stack));
    code.insert(entry);
    method.instructions.insertBefore(head, code);
  }
}
