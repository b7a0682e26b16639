package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Frames;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes the method through which tasks, forking versions and outermost calls go on.
 *
 * <pre>
 * return worker.ask ? m$asked(arguments, worker) : m$polling(arguments, worker);
 * </pre>
 *
 * <p>The polling version would make the same test. But after a run of forks the JIT would then take
 * the rest of it for cold code, and inline too little there for good.
 */
final class Start {
  private Start() {}

  static MethodNode of(Annotated annotated) {
    return choosing(
        annotated, annotated.callStart(), annotated.callAsked(), annotated.callPolling(0));
  }

  /** {@code return worker.ask ? ifAsked(arguments, worker) : otherwise(arguments, worker);} */
  static MethodNode choosing(
      Annotated annotated, MethodInsnNode name, MethodInsnNode ifAsked, MethodInsnNode otherwise) {
    int worker = Methods.sizeOf(annotated.inputs());
    List<Object> locals = new ArrayList<>(Frames.typesOf(annotated.inputs()));
    locals.add(Scheduler.WORKER.getInternalName());
    LabelNode asked = new LabelNode();
    MethodNode method = annotated.declare(name);
    InsnList code = method.instructions;
    code.add(Scheduler.ifAsked(worker, asked));
    code.add(annotated.returning(otherwise, new VarInsnNode(Opcodes.ALOAD, worker)));
    code.add(asked);
    code.add(Frames.of(locals, List.of()));
    code.add(annotated.returning(ifAsked, new VarInsnNode(Opcodes.ALOAD, worker)));
    return method;
  }
}
