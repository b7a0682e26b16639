package dev.tine.processor.link;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives the host the method by which {@code Tine.isRewritten} knows every class of its nest. */
final class Marker implements Pass, Opcodes {
  private static final String NAME = "$tine";

  @Override
  public void apply(Nest nest) {
    if (Nest.method(nest.host(), NAME, "()V") != null) {
      throw new IllegalStateException("the class file is an earlier build's. Clean, and rebuild.");
    }
    MethodNode marker =
        new MethodNode(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, NAME, "()V", null, null);
    marker.instructions.add(new InsnNode(RETURN));
    nest.host().methods.add(marker);
  }
}
