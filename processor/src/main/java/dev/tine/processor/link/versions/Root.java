package dev.tine.processor.link.versions;

import dev.tine.processor.link.Nest;
import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Adds the method that an outermost call goes through.
 *
 * <pre>
 * if (m$isSmall(arguments)) return m$polling(arguments, worker.serial());
 * if (m$history == null) m$history = History.create(...);
 * worker.enter(m$history);
 * try { return m$start(arguments, worker); } finally { worker.leave(); }
 * </pre>
 */
final class Root implements Opcodes {
  private final Annotated annotated;
  private final MethodInsnNode first;
  private final ClassNode owner;
  private final int worker;
  private final MethodNode method;
  private final InsnList code;

  /** The call goes on to {@code first}. */
  Root(Annotated annotated, MethodInsnNode first) {
    this.first = first;
    this.annotated = annotated;
    this.owner = annotated.owner();
    this.worker = Methods.sizeOf(annotated.inputs());
    this.method = annotated.declare(annotated.callRoot());
    this.code = method.instructions;
  }

  void add() {
    MethodInsnNode isSmall = annotated.callIsSmall();
    if (isSmall != null) {
      LabelNode large = new LabelNode();
      code.add(Methods.load(annotated.inputs(), 0));
      code.add(isSmall);
      code.add(new JumpInsnNode(IFEQ, large));
      code.add(Methods.load(annotated.inputs(), 0));
      code.add(Scheduler.serial(worker));
      code.add(annotated.callPolling(0));
      code.add(new InsnNode(annotated.result().getOpcode(IRETURN)));
      code.add(large);
      code.add(frame());
    }
    code.add(new VarInsnNode(ALOAD, worker));
    pushHistory();
    code.add(Scheduler.enter());

    TryCatchBlockNode block =
        new TryCatchBlockNode(new LabelNode(), new LabelNode(), new LabelNode(), null);
    method.tryCatchBlocks.add(block);
    code.add(block.start);
    code.add(Methods.load(annotated.inputs(), 0));
    code.add(new VarInsnNode(ALOAD, worker));
    code.add(first);
    code.add(block.end);
    code.add(Scheduler.leave(worker));
    code.add(new InsnNode(annotated.result().getOpcode(IRETURN)));
    code.add(block.handler);
    code.add(frame("java/lang/Throwable"));
    code.add(Scheduler.leave(worker));
    code.add(new InsnNode(ATHROW));
    owner.methods.add(method);
  }

  /**
   * A class makes its history on first use: its methods can run before its initialiser has, and a
   * new initialiser would change its {@code serialVersionUID}. An interface's field must be final.
   */
  private void pushHistory() {
    String name = annotated.method().name + "$history" + owner.methods.indexOf(annotated.method());
    String type = Scheduler.HISTORY.getDescriptor();
    int access = annotated.isInInterface() ? ACC_PUBLIC | ACC_FINAL : ACC_PRIVATE;
    owner.fields.add(new FieldNode(access | ACC_STATIC | ACC_SYNTHETIC, name, type, null, null));
    code.add(new FieldInsnNode(GETSTATIC, owner.name, name, type));

    InsnList create = Scheduler.newHistory(owner.name);
    if (annotated.isInInterface()) {
      create.add(new FieldInsnNode(PUTSTATIC, owner.name, name, type));
      classInitialiser().instructions.insert(create);
      return;
    }
    LabelNode made = new LabelNode();
    code.add(new InsnNode(DUP));
    code.add(new JumpInsnNode(IFNONNULL, made));
    code.add(new InsnNode(POP));
    code.add(create);
    code.add(new InsnNode(DUP));
    code.add(new FieldInsnNode(PUTSTATIC, owner.name, name, type));
    code.add(made);
    code.add(frame(Scheduler.WORKER.getInternalName(), Scheduler.HISTORY.getInternalName()));
  }

  private MethodNode classInitialiser() {
    MethodNode initialiser = Nest.method(owner, "<clinit>", "()V");
    if (initialiser == null) {
      initialiser = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
      initialiser.instructions.add(new InsnNode(RETURN));
      owner.methods.add(initialiser);
    }
    return initialiser;
  }

  private FrameNode frame(Object... stack) {
    List<Object> locals = new ArrayList<>(Frames.typesOf(annotated.inputs()));
    locals.add(Scheduler.WORKER.getInternalName());
    return Frames.of(locals, List.of(stack));
  }
}
