package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A copy of a forking version that begins in the middle of its loop. It takes all the locals that
 * exist there, makes the tape, and goes to where the loop looks at that.
 */
record Resumed(Annotated annotated, MethodNode forking, FrameNode frame, List<Local> locals)
    implements Opcodes {
  record Local(Type type, int slot) {}

  /** The JVM allows a method no more. */
  private static final int MOST_PARAMETER_SLOTS = 255;

  static Optional<Resumed> of(Annotated annotated, MethodNode forking) {
    FrameNode frame = Objects.requireNonNull(Frames.at(new TapeLoop(forking).look()));
    List<Object> slots = Frames.toSlots(frame.local);
    List<Local> locals = new ArrayList<>();
    for (int slot = 0; slot < slots.size(); slot++) {
      Optional<Type> type = Frames.toType(slots.get(slot));
      if (type.isPresent()) {
        locals.add(new Local(type.get(), slot));
      } else if (!slots.get(slot).equals(TOP)) {
        return Optional.empty();
      }
    }
    return frame.stack.isEmpty() && slots.size() <= MOST_PARAMETER_SLOTS
        ? Optional.of(new Resumed(annotated, forking, frame, List.copyOf(locals)))
        : Optional.empty();
  }

  MethodNode method() {
    MethodNode method =
        Methods.copy(forking, forking.access | ACC_SYNTHETIC, call().name, call().desc);
    InsnList entry = Methods.load(types(), 0);
    for (int index = locals.size() - 1; index >= 0; index--) {
      Local local = locals.get(index);
      entry.add(new VarInsnNode(local.type().getOpcode(ISTORE), local.slot()));
    }
    TapeLoop loop = new TapeLoop(method);
    loop.opening().forEach(node -> entry.add(node.clone(Map.of())));
    entry.add(new JumpInsnNode(GOTO, loop.look()));
    if (Frames.at(method.instructions.getFirst()) == null) {
      entry.add(Frames.of(Frames.typesOf(List.of(Type.getArgumentTypes(forking.desc))), List.of()));
    }
    method.instructions.insert(entry);
    return method;
  }

  /** Appends {@code return m$resumed(locals);} to another copy, outside its handlers. */
  LabelNode exitFrom(MethodNode method) {
    LabelNode exit = new LabelNode();
    InsnList code = method.instructions;
    code.add(exit);
    code.add(Frames.of(frame.local, List.of()));
    locals.forEach(local -> code.add(Methods.load(List.of(local.type()), local.slot())));
    code.add(call());
    code.add(new InsnNode(annotated.result().getOpcode(IRETURN)));
    return exit;
  }

  private MethodInsnNode call() {
    return annotated.callResumed(types());
  }

  private List<Type> types() {
    return locals.stream().map(Local::type).toList();
  }
}
