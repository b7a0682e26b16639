package dev.tine.processor.check;

import static dev.tine.processor.check.Code.AN_OBJECT;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.TOP;

import dev.tine.processor.check.Code.Local;
import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Methods;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Fetches the tracker on entry, and brackets annotated methods, synchronized methods and class
 * initialisers.
 *
 * <pre>
 * Tracker tracker = Probes.tracker();
 * Frame frame = Probes.enter(tracker, name, "Sorter.sort(v, lo=%, hi=%)", lo, hi, 0, 0);
 * try { ... } finally { Probes.leave(tracker, frame); }
 * </pre>
 */
final class EntryProbes {
  private final Probed probed;
  private final boolean isSpawnable;
  private final boolean isInitialiser;
  private final boolean isSynchronized;
  private final Local monitor;

  private EntryProbes(Probed probed) {
    this.probed = probed;
    isSpawnable = Members.isSpawnable(probed.method);
    isInitialiser = probed.method.name.equals("<clinit>");
    isSynchronized = (probed.method.access & ACC_SYNCHRONIZED) != 0;
    monitor = new Local(Code.OBJECT, probed.frame.index() + 1);
  }

  static void insert(Probed probed) {
    new EntryProbes(probed).write();
  }

  private void write() {
    InsnList instructions = probed.method.instructions;
    if (isSpawnable) {
      AnnotatedEntry.goToForkingVersion(probed);
    }
    if (isSpawnable || isInitialiser || isSynchronized) {
      bracket(instructions);
    }
    for (FrameNode frame : Frames.in(probed.method)) {
      frame.local = withOwnLocals(frame);
    }
    instructions.insert(onEntry().done());
  }

  private Code onEntry() {
    Code code = new Code().call(Code.PROBES, "tracker", Code.TRACKER).store(probed.tracker);
    if (isSynchronized) {
      if (probed.isStatic()) {
        code.emit.push(Type.getObjectType(probed.owner.name));
      } else {
        code.load(probed.parameters().get(0));
      }
      code.store(monitor).load(monitor).probe("lock", AN_OBJECT, probed.tracker);
    }
    if (isSpawnable) {
      AnnotatedEntry.enter(probed, code);
    }
    return isInitialiser ? code.probe("initialising", probed.tracker, 1) : code;
  }

  private Code onExit() {
    Code code = new Code();
    if (isSynchronized) {
      code.probe("unlock", monitor, probed.tracker);
    }
    if (isSpawnable) {
      code.probe("leave", probed.tracker, probed.frame);
    }
    return isInitialiser ? code.probe("initialising", probed.tracker, -1) : code;
  }

  /** Returns become jumps to one exit, so that no handler covers the probes there. */
  private void bracket(InsnList instructions) {
    LabelNode start = new LabelNode();
    LabelNode exit = new LabelNode();
    LabelNode handler = new LabelNode();
    for (AbstractInsnNode instruction : instructions.toArray()) {
      if (Methods.isReturn(instruction)) {
        instructions.set(instruction, new JumpInsnNode(GOTO, exit));
      }
    }
    Type result = Type.getReturnType(probed.method.desc);
    instructions.insert(start);
    instructions.add(exit);
    instructions.add(
        Frames.of(List.of(), result.getSize() == 0 ? List.of() : List.of(Frames.typeOf(result))));
    instructions.add(onExit().op(result.getOpcode(IRETURN)).done());
    instructions.add(handler);
    instructions.add(Frames.of(List.of(), List.of("java/lang/Throwable")));
    instructions.add(onExit().op(ATHROW).done());
    probed.method.tryCatchBlocks.add(new TryCatchBlockNode(start, exit, handler, null));
  }

  private List<Object> withOwnLocals(FrameNode frame) {
    List<Object> slots = Frames.slotsOf(frame, probed.tracker.index());
    slots.add(Code.TRACKER.getInternalName());
    if (isSpawnable || isSynchronized) {
      slots.add(isSpawnable ? Code.FRAME.getInternalName() : TOP);
    }
    if (isSynchronized) {
      slots.add(Code.OBJECT.getInternalName());
    }
    return Frames.fromSlots(slots);
  }
}
