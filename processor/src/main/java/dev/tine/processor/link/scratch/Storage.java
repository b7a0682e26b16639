package dev.tine.processor.link.scratch;

import static dev.tine.processor.link.scratch.ScratchField.CELL;
import static dev.tine.processor.link.scratch.ScratchField.CELL_TYPE;
import static dev.tine.processor.link.scratch.ScratchField.TABLE;
import static dev.tine.processor.link.scratch.ScratchField.TABLE_TYPE;

import dev.tine.processor.link.code.Frames;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Adds the members that hold and find one field's values. All are private, the field is transient
 * or static, and none needs a class initialiser, so the default {@code serialVersionUID} stays.
 */
final class Storage implements Opcodes {
  private static final String OBJECT = "Ljava/lang/Object;";

  private final ScratchField scratch;

  /** The first local after the object, in each helper. */
  private final int free;

  Storage(ScratchField scratch) {
    this.scratch = scratch;
    this.free = scratch.isStatic() ? 0 : 1;
  }

  void add(boolean hasInitialiser) {
    int access = ACC_PRIVATE | ACC_SYNTHETIC | (scratch.isStatic() ? ACC_STATIC : ACC_TRANSIENT);
    scratch.owner().fields.add(new FieldNode(access, scratch.tableName(), TABLE_TYPE, null, null));
    addCell();
    addFirstUse(hasInitialiser);
    addAttach();
  }

  /** {@code this.f$scratch = new Scratch(this);} */
  InsnList reset() {
    InsnList code = self();
    code.add(newTable());
    code.add(scratch.writeTable());
    return code;
  }

  /**
   * <pre>
   * Cell cell = Scratch.find(self.f$scratch, self, known);
   * return cell != null ? cell : f$scratchFirstUse(self);
   * </pre>
   */
  private void addCell() {
    InsnList code = declare(scratch.callCell()).instructions;
    LabelNode found = new LabelNode();
    code.add(table());
    code.add(ownerOrNull());
    code.add(new VarInsnNode(ALOAD, free));
    code.add(
        runtime(INVOKESTATIC, "find", "(" + TABLE_TYPE + OBJECT + CELL_TYPE + ")" + CELL_TYPE));
    code.add(new InsnNode(DUP));
    code.add(new JumpInsnNode(IFNONNULL, found));
    code.add(new InsnNode(POP));
    code.add(self());
    code.add(scratch.callFirstUse());
    code.add(found);
    code.add(Frames.of(List.of(), List.of(CELL)));
    code.add(new InsnNode(ARETURN));
  }

  /**
   * <pre>
   * Scratch table = self.f$scratch;
   * if (!Scratch.belongs(table, self)) table = f$scratchAttach(self, table);
   * Cell cell = table.open(primitive);
   * try { cell.object = f$scratchInitialiser(self); } catch (Throwable t) { table.close(); throw t; }
   * return cell;
   * </pre>
   */
  private void addFirstUse(boolean hasInitialiser) {
    MethodNode method = declare(scratch.callFirstUse());
    InsnList code = method.instructions;
    LabelNode attached = new LabelNode();
    code.add(table());
    code.add(new InsnNode(DUP));
    code.add(new VarInsnNode(ASTORE, free));
    code.add(ownerOrNull());
    code.add(runtime(INVOKESTATIC, "belongs", "(" + TABLE_TYPE + OBJECT + ")Z"));
    code.add(new JumpInsnNode(IFNE, attached));
    code.add(self());
    code.add(new VarInsnNode(ALOAD, free));
    code.add(scratch.callAttach());
    code.add(new VarInsnNode(ASTORE, free));
    code.add(attached);
    code.add(Frames.of(locals(TABLE), List.of()));
    code.add(new VarInsnNode(ALOAD, free));
    code.add(new InsnNode(scratch.isPrimitive() ? ICONST_1 : ICONST_0));
    code.add(runtime(INVOKEVIRTUAL, "open", "(Z)" + CELL_TYPE));
    if (!hasInitialiser) {
      code.add(new InsnNode(ARETURN));
      return;
    }
    TryCatchBlockNode block =
        new TryCatchBlockNode(new LabelNode(), new LabelNode(), new LabelNode(), null);
    method.tryCatchBlocks.add(block);
    code.add(new InsnNode(DUP));
    code.add(block.start);
    code.add(self());
    code.add(scratch.callInitialiser());
    code.add(block.end);
    code.add(scratch.slot(PUTFIELD));
    code.add(new InsnNode(ARETURN));
    code.add(block.handler);
    code.add(Frames.of(locals(TABLE), List.of("java/lang/Throwable")));
    code.add(new VarInsnNode(ALOAD, free));
    code.add(runtime(INVOKEVIRTUAL, "close", "()V"));
    code.add(new InsnNode(ATHROW));
  }

  /**
   * For an object that no initialiser gave a table. The lock is not the user's, which a waiting
   * caller may hold, and nothing under it can throw.
   *
   * <pre>
   * Scratch fresh = new Scratch(self);
   * synchronized (Scratch.class) {
   *   if (self.f$scratch == seen) self.f$scratch = fresh;
   *   return self.f$scratch;
   * }
   * </pre>
   */
  private void addAttach() {
    InsnList code = declare(scratch.callAttach()).instructions;
    LabelNode settled = new LabelNode();
    code.add(newTable());
    code.add(new VarInsnNode(ASTORE, free + 1));
    code.add(new LdcInsnNode(Type.getObjectType(TABLE)));
    code.add(new InsnNode(DUP));
    code.add(new VarInsnNode(ASTORE, free + 2));
    code.add(new InsnNode(MONITORENTER));
    code.add(table());
    code.add(new VarInsnNode(ALOAD, free));
    code.add(new JumpInsnNode(IF_ACMPNE, settled));
    code.add(self());
    code.add(new VarInsnNode(ALOAD, free + 1));
    code.add(scratch.writeTable());
    code.add(settled);
    code.add(Frames.of(locals(TABLE, TABLE, "java/lang/Class"), List.of()));
    code.add(table());
    code.add(new VarInsnNode(ALOAD, free + 2));
    code.add(new InsnNode(MONITOREXIT));
    code.add(new InsnNode(ARETURN));
  }

  private MethodNode declare(MethodInsnNode call) {
    MethodNode method =
        new MethodNode(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, call.name, call.desc, null, null);
    scratch.owner().methods.add(method);
    return method;
  }

  private List<Object> locals(String... afterSelf) {
    List<Object> locals = new ArrayList<>(List.of(afterSelf));
    if (!scratch.isStatic()) {
      locals.add(0, scratch.owner().name);
    }
    return locals;
  }

  private InsnList newTable() {
    InsnList code = new InsnList();
    code.add(new TypeInsnNode(NEW, TABLE));
    code.add(new InsnNode(DUP));
    code.add(ownerOrNull());
    code.add(runtime(INVOKESPECIAL, "<init>", "(" + OBJECT + ")V"));
    return code;
  }

  private InsnList table() {
    InsnList code = self();
    code.add(scratch.readTable());
    return code;
  }

  private InsnList self() {
    InsnList code = new InsnList();
    if (!scratch.isStatic()) {
      code.add(new VarInsnNode(ALOAD, 0));
    }
    return code;
  }

  private InsnList ownerOrNull() {
    InsnList code = self();
    if (scratch.isStatic()) {
      code.add(new InsnNode(ACONST_NULL));
    }
    return code;
  }

  private static MethodInsnNode runtime(int opcode, String name, String descriptor) {
    return new MethodInsnNode(opcode, TABLE, name, descriptor);
  }
}
