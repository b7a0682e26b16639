package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Methods;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Begins the outermost calls of a method with a loop of calls. A polling version cannot begin to
 * share half way through a loop. A forking version can, but it makes a tape, and beside the calls
 * to that the JIT keeps the user's variables in memory. So a call that is not asked to share starts
 * in a copy of the forking version that has no tape, and leaves it for {@link Resumed} if need be.
 *
 * <pre>
 * m$first:   return worker.ask ? m$forking(arguments, worker) : m$unasked(arguments, worker);
 * m$unasked: for (...) { --inPlace; if (worker.isAskedNow()) return m$resumed(locals); ... }
 * </pre>
 */
final class Unasked implements Opcodes {
  private Unasked() {}

  /** Call once the forking version is linked. Returns where an outermost call should go. */
  static MethodInsnNode addFor(Annotated annotated) {
    MethodInsnNode callForking = annotated.callForking();
    MethodNode forking = annotated.find(callForking);
    if (callForking == null || forking == null || !TapeLoop.isIn(forking)) {
      return annotated.callStart();
    }
    Optional<Resumed> resumed =
        new TapeLoop(forking).standsAlone() ? Resumed.of(annotated, forking) : Optional.empty();
    if (resumed.isEmpty()) {
      return callForking;
    }
    MethodInsnNode call = annotated.callUnasked();
    MethodNode copy = Methods.copy(forking, forking.access, call.name, call.desc);
    TapeLoop loop = new TapeLoop(copy);
    leaveWhenAsked(loop, resumed.get().exitFrom(copy));
    dropTape(loop);
    MethodNode first = Start.choosing(annotated, annotated.callFirst(), callForking, call);
    annotated.owner().methods.addAll(List.of(first, copy, resumed.get().method()));
    return annotated.callFirst();
  }

  /** The tape becomes null, which a {@code try} does not close. */
  private static void dropTape(TapeLoop loop) {
    MethodNode method = loop.method();
    InsnList code = method.instructions;
    List<AbstractInsnNode> opening = loop.opening();
    code.insertBefore(opening.get(0), new InsnNode(ACONST_NULL));
    code.insertBefore(opening.get(0), new VarInsnNode(ASTORE, loop.tape()));
    opening.forEach(code::remove);
    for (AbstractInsnNode node : code.toArray()) {
      if (Scheduler.asksForRest(node)) {
        code.set(node.getPrevious(), new InsnNode(ICONST_0));
        code.remove(node);
      } else if (Scheduler.putsOffFailure(node)) {
        LabelNode handler = handlerOf(node);
        method.tryCatchBlocks.removeIf(block -> block.handler.equals(handler));
      }
    }
  }

  private static LabelNode handlerOf(AbstractInsnNode node) {
    AbstractInsnNode at = node;
    while (!(at instanceof FrameNode)) {
      at = at.getPrevious();
    }
    while (!(at instanceof LabelNode)) {
      at = at.getPrevious();
    }
    return (LabelNode) at;
  }

  private static void leaveWhenAsked(TapeLoop loop, LabelNode exit) {
    InsnList code = loop.method().instructions;
    AbstractInsnNode unlessAsked = loop.unlessAsked();
    List.of(loop.ifCountedOut(), loop.unlessInPlace())
        .forEach(jump -> code.set(jump, new InsnNode(POP)));
    code.set(unlessAsked.getPrevious(), Scheduler.isAskedNow());
    code.insert(unlessAsked, new JumpInsnNode(GOTO, exit));
  }
}
