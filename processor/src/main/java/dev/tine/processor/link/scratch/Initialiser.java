package dev.tine.processor.link.scratch;

import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.TOP;

import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Methods;
import dev.tine.processor.link.code.Values;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The code of a scratch field's initialiser, as javac placed it in a constructor or in the class
 * initialiser: the nodes of {@code home} from index {@code first} to the store at {@code last}.
 */
record Initialiser(ScratchField scratch, MethodNode home, int first, int last) {
  /** The analysis refuses any other assignment in these methods, so the first one is it. */
  static Optional<Initialiser> in(MethodNode home, ScratchField scratch) {
    if (!home.name.equals(scratch.isStatic() ? "<clinit>" : "<init>")) {
      return Optional.empty();
    }
    return Arrays.stream(home.instructions.toArray())
        .filter(node -> scratch.isUsedBy(node) && ScratchField.isWrite(node))
        .findFirst()
        .map(store -> endingAt(home.instructions.indexOf(store), home, scratch));
  }

  /** The shortest stretch before the store that starts on an empty stack and stands alone. */
  private static Initialiser endingAt(int last, MethodNode home, ScratchField scratch) {
    Values values = new Values(scratch.owner().name, home);
    for (int first = last - 1; first >= 0; first--) {
      AbstractInsnNode node = home.instructions.get(first);
      Initialiser candidate = new Initialiser(scratch, home, first, last);
      if (node.getOpcode() >= 0
          && values.depthBefore(node) == 0
          && candidate.isClosedToJumps()
          && candidate.readsOnlyItsOwnLocals()) {
        return candidate;
      }
    }
    throw new IllegalStateException(
        "the initialiser of the scratch field "
            + scratch.field().name
            + " cannot be run on its own. Move it into a method, and call that.");
  }

  private boolean isClosedToJumps() {
    for (AbstractInsnNode node : home.instructions) {
      for (LabelNode target : Methods.targetsOf(node)) {
        if (contains(node) != contains(target)) {
          return false;
        }
      }
    }
    for (TryCatchBlockNode block : home.tryCatchBlocks) {
      if (contains(block.end) != contains(block.handler)) {
        return false;
      }
    }
    return true;
  }

  private boolean readsOnlyItsOwnLocals() {
    Set<Integer> known = new HashSet<>(scratch.isStatic() ? List.of() : List.of(0));
    for (int index = first; index <= last; index++) {
      if (home.instructions.get(index) instanceof VarInsnNode variable) {
        if (Methods.isStore(variable)) {
          known.add(variable.var);
        } else if (!known.contains(variable.var)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean contains(AbstractInsnNode node) {
    int index = home.instructions.indexOf(node);
    return index >= first && index <= last;
  }

  /** {@code static T f$scratchInitialiser([Owner self]) { return <the initialiser>; }} */
  MethodNode toMethod() {
    MethodInsnNode call = scratch.callInitialiser();
    MethodNode method = Methods.copy(home, ACC_PRIVATE | ACC_STATIC, call.name, call.desc);
    Initialiser copy = new Initialiser(scratch, method, first, last);
    method.tryCatchBlocks.removeIf(block -> !copy.contains(block.handler));
    method.localVariables.removeIf(local -> !copy.contains(local.start));

    // Labels stay, since tables and frames name them, and so does the line in force at the start.
    AbstractInsnNode[] nodes = method.instructions.toArray();
    boolean lineFound = false;
    for (int index = nodes.length - 1; index >= 0; index--) {
      AbstractInsnNode node = nodes[index];
      if (index < first && !lineFound && node instanceof LineNumberNode) {
        lineFound = true;
      } else if ((index < first || index > last) && !(node instanceof LabelNode)) {
        method.instructions.remove(node);
      }
    }
    method.instructions.set(nodes[last], new InsnNode(scratch.type().getOpcode(IRETURN)));

    int inputs = Methods.sizeOf(Methods.inputsOf(scratch.owner().name, home));
    for (FrameNode frame : Frames.in(method)) {
      List<Object> slots = Frames.slotsOf(frame, inputs);
      for (int slot = 1; slot < inputs; slot++) {
        slots.set(slot, TOP);
      }
      frame.local = Frames.fromSlots(slots);
    }
    return method;
  }

  /** Takes the initialiser out of its home, and puts {@code code} in its place. */
  void replaceWith(InsnList code) {
    home.tryCatchBlocks.removeIf(block -> contains(block.handler));
    home.localVariables.removeIf(local -> contains(local.start));
    AbstractInsnNode[] nodes = home.instructions.toArray();
    home.instructions.insertBefore(nodes[first], code);
    for (int index = first; index <= last; index++) {
      if (!(nodes[index] instanceof LabelNode)) {
        home.instructions.remove(nodes[index]);
      }
    }
  }
}
