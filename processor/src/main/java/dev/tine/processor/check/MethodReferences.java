package dev.tine.processor.check;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;

import dev.tine.processor.check.Code.Local;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns {@code list::add} into {@code x -> list.add(x)}, so that there is a call to probe. */
final class MethodReferences {
  private static final Map<Integer, Integer> OPCODES =
      Map.of(
          H_INVOKESTATIC, INVOKESTATIC,
          H_INVOKEVIRTUAL, INVOKEVIRTUAL,
          H_INVOKEINTERFACE, INVOKEINTERFACE);

  private MethodReferences() {}

  static void expand(ClassNode owner) {
    for (MethodNode method : List.copyOf(owner.methods)) {
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode number) {
          line = number.line;
        } else if (instruction instanceof InvokeDynamicInsnNode reference
            && reference.bsm.getName().equals("metafactory")
            && reference.bsmArgs[1] instanceof Handle target
            && OPCODES.containsKey(target.getTag())) {
          expand(owner, method, reference, target, line);
        }
      }
    }
  }

  private static void expand(
      ClassNode owner, MethodNode user, InvokeDynamicInsnNode reference, Handle target, int line) {
    int opcode = OPCODES.getOrDefault(target.getTag(), INVOKESTATIC);
    MethodInsnNode call =
        new MethodInsnNode(
            opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    if (!KnownCalls.startsWork(call) && KnownCalls.model(call, call.owner) == null) {
      return;
    }
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (opcode != INVOKESTATIC) {
      // A captured receiver must keep its exact type.
      Type[] captured = Type.getArgumentTypes(reference.desc);
      types.add(0, captured.length > 0 ? captured[0] : Type.getObjectType(call.owner));
    }
    Type result = Type.getReturnType(call.desc);
    MethodNode lambda =
        new MethodNode(
            ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC,
            "lambda$" + user.name.replaceAll("[<>]", "") + "$0" + owner.methods.size(),
            Type.getMethodDescriptor(result, types.toArray(Type[]::new)),
            null,
            null);
    LabelNode start = new LabelNode();
    lambda.instructions.add(start);
    lambda.instructions.add(new LineNumberNode(line, start));
    for (Local parameter : Probed.locals(0, types)) {
      lambda.instructions.add(new Code().load(parameter).done());
      lambda.maxLocals += parameter.type().getSize();
    }
    lambda.instructions.add(call);
    lambda.visitInsn(result.getOpcode(IRETURN));
    owner.methods.add(lambda);
    boolean inInterface = (owner.access & ACC_INTERFACE) != 0;
    reference.bsmArgs[1] =
        new Handle(H_INVOKESTATIC, owner.name, lambda.name, lambda.desc, inInterface);
  }
}
