package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Methods;
import dev.tine.processor.link.code.TypeState;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The user's code with a worker in a new last local, and a prologue that may leave it for another
 * version. The user's locals keep their slots, and the prologue adds no line at which to stop.
 */
final class Version implements Opcodes {
  final MethodNode method;
  final int worker;
  private final Annotated annotated;
  private final InsnList prologue = new InsnList();
  private final LabelNode body = new LabelNode();

  private Version(Annotated annotated, MethodNode method) {
    this.annotated = annotated;
    this.method = method;
    this.worker = method.maxLocals;
    Methods.addLocal(method, Scheduler.WORKER.getInternalName());
  }

  /** The annotated method itself, which finds its thread's worker. Make every copy first. */
  static Version entry(Annotated annotated) {
    Version entry = new Version(annotated, annotated.method());
    entry.prologue.add(Scheduler.entering(entry.worker));
    return entry;
  }

  /** A copy that is given its worker, as the last parameter. */
  static Version copy(Annotated annotated, MethodInsnNode call) {
    Version copy = new Version(annotated, annotated.copyAs(call));
    int parameter = Methods.sizeOf(annotated.inputs());
    if (parameter != copy.worker) {
      copy.prologue.add(new VarInsnNode(ALOAD, parameter));
      copy.prologue.add(new VarInsnNode(ASTORE, copy.worker));
    }
    return copy;
  }

  /** {@code if (worker.outside) return m$root(arguments, worker);} */
  Version startingARoot() {
    prologue.add(Scheduler.ifOutside(worker, exitTo(annotated.callRoot())));
    return this;
  }

  /**
   * {@code if (worker.ask) return m$asked(arguments, worker);} or, where there is nothing to fork,
   * {@code if (worker.ask) worker.poll();}
   */
  Version polling() {
    if (annotated.callForking() != null) {
      prologue.add(Scheduler.ifAsked(worker, exitTo(annotated.callAsked())));
    } else {
      prologue.add(Scheduler.unlessAsked(worker, body));
      prologue.add(Scheduler.poll(worker));
    }
    return this;
  }

  /**
   * The prologue of {@code m$asked}.
   *
   * <pre>
   * if (m$isSmall(arguments)) worker = worker.serial();
   * else if (worker.fork()) return m$forking(arguments, worker);
   * </pre>
   */
  Version answering(MethodInsnNode forking) {
    MethodInsnNode isSmall = annotated.callIsSmall();
    if (isSmall != null) {
      LabelNode large = new LabelNode();
      prologue.add(Methods.load(annotated.inputs(), 0));
      prologue.add(isSmall);
      prologue.add(new JumpInsnNode(IFEQ, large));
      prologue.add(Scheduler.serial(worker));
      prologue.add(new VarInsnNode(ASTORE, worker));
      prologue.add(new JumpInsnNode(GOTO, body));
      prologue.add(large);
      prologue.add(startingFrame());
    }
    prologue.add(Scheduler.fork(worker));
    prologue.add(new JumpInsnNode(IFNE, exitTo(forking)));
    return this;
  }

  /** Puts the prologue in place. */
  Version finish() {
    prologue.add(body);
    if (Frames.at(method.instructions.getFirst()) == null) {
      prologue.add(startingFrame());
    }
    method.instructions.insert(prologue);
    return this;
  }

  /** An exit stands after the user's code, so that a trace through it still has a line. */
  private LabelNode exitTo(MethodInsnNode call) {
    LabelNode exit = new LabelNode();
    method.instructions.add(exit);
    method.instructions.add(startingFrame());
    method.instructions.add(annotated.returning(call, new VarInsnNode(ALOAD, worker)));
    return exit;
  }

  private FrameNode startingFrame() {
    return new TypeState(List.of(), List.of())
        .store(annotated.inputs(), 0)
        .store(List.of(Scheduler.WORKER), worker)
        .toFrame();
  }
}
