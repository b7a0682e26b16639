package dev.tine.processor.analysis.effects.code;

import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * A lambda or method reference.
 *
 * @param method the name of the interface's method
 * @param captures how many values it takes from its surroundings; they come first in its target
 */
public record Lambda(String type, String method, Handle target, int captures) {
  public static Optional<Lambda> madeBy(AbstractInsnNode instruction) {
    if (instruction instanceof InvokeDynamicInsnNode call
        && call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && call.bsmArgs[1] instanceof Handle target) {
      String type = Type.getReturnType(call.desc).getInternalName();
      return Optional.of(new Lambda(type, call.name, target, Type.getArgumentCount(call.desc)));
    }
    return Optional.empty();
  }
}
