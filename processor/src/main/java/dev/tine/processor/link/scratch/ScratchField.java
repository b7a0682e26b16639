package dev.tine.processor.link.scratch;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.tine.processor.link.code.Methods;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A scratch field, and the names of the members that stand in for it. */
record ScratchField(ClassNode owner, FieldNode field) {
  static final String TABLE = "dev/tine/runtime/scratch/Scratch";
  static final String CELL = "dev/tine/runtime/scratch/Cell";
  static final String TABLE_TYPE = "L" + TABLE + ";";
  static final String CELL_TYPE = "L" + CELL + ";";

  boolean isStatic() {
    return Methods.has(field.access, ACC_STATIC);
  }

  Type type() {
    return Type.getType(field.desc);
  }

  boolean isPrimitive() {
    return type().getSort() < Type.ARRAY;
  }

  boolean isUsedBy(AbstractInsnNode node) {
    return node instanceof FieldInsnNode access
        && access.owner.equals(owner.name)
        && access.name.equals(field.name);
  }

  static boolean isWrite(AbstractInsnNode node) {
    return node.getOpcode() == PUTFIELD || node.getOpcode() == PUTSTATIC;
  }

  String tableName() {
    return field.name + "$scratch";
  }

  FieldInsnNode readTable() {
    return new FieldInsnNode(
        isStatic() ? GETSTATIC : GETFIELD, owner.name, tableName(), TABLE_TYPE);
  }

  FieldInsnNode writeTable() {
    return new FieldInsnNode(
        isStatic() ? PUTSTATIC : PUTFIELD, owner.name, tableName(), TABLE_TYPE);
  }

  /** Reads or writes the slot of a cell that holds this field's type. */
  FieldInsnNode slot(int opcode) {
    return switch (type().getSort()) {
      case Type.OBJECT, Type.ARRAY ->
          new FieldInsnNode(opcode, CELL, "object", "Ljava/lang/Object;");
      case Type.LONG -> new FieldInsnNode(opcode, CELL, "asLong", "J");
      case Type.FLOAT -> new FieldInsnNode(opcode, CELL, "asFloat", "F");
      case Type.DOUBLE -> new FieldInsnNode(opcode, CELL, "asDouble", "D");
      default -> new FieldInsnNode(opcode, CELL, "asInt", "I");
    };
  }

  MethodInsnNode callCell() {
    return call("Cell", CELL_TYPE, CELL_TYPE);
  }

  MethodInsnNode callFirstUse() {
    return call("FirstUse", "", CELL_TYPE);
  }

  MethodInsnNode callAttach() {
    return call("Attach", TABLE_TYPE, TABLE_TYPE);
  }

  MethodInsnNode callInitialiser() {
    return call("Initialiser", "", field.desc);
  }

  /** Each helper is static, and takes an instance field's object first. */
  private MethodInsnNode call(String role, String parameters, String result) {
    String self = isStatic() ? "" : "L" + owner.name + ";";
    return new MethodInsnNode(
        INVOKESTATIC, owner.name, tableName() + role, "(" + self + parameters + ")" + result);
  }
}
