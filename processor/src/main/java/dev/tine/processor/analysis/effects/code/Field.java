package dev.tine.processor.analysis.effects.code;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** A field's declaration. */
public record Field(ClassNode owner, FieldNode node) {
  public boolean isFinal() {
    return (node.access & Opcodes.ACC_FINAL) != 0;
  }

  public boolean isStatic() {
    return (node.access & Opcodes.ACC_STATIC) != 0;
  }

  public boolean isScratch() {
    return Marks.has(node.invisibleAnnotations, Marks.SCRATCH);
  }

  public boolean isIndependent() {
    return Marks.has(node.invisibleAnnotations, Marks.INDEPENDENT);
  }
}
