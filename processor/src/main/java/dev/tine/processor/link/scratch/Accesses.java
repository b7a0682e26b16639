package dev.tine.processor.link.scratch;

import static dev.tine.processor.link.scratch.ScratchField.CELL;

import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import dev.tine.processor.link.code.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Sends one method's reads and writes of a scratch field to the thread's cell.
 *
 * <p>The method keeps the cell in a local. It keeps the cell and not the value, so an assignment by
 * a callee is seen; and a cell lasts as long as its thread, which an activation never leaves.
 *
 * <pre>
 * Cell cell = null;
 * ... (T) (cell = f$scratchCell(object, cell)).object ...
 * cell = f$scratchCell(this, cell);
 * for (...) { ... (T) cell.object ... }
 * </pre>
 */
final class Accesses implements Opcodes {
  private final ScratchField scratch;
  private final MethodNode method;
  private final int cell;

  private Accesses(ScratchField scratch, MethodNode method) {
    this.scratch = scratch;
    this.method = method;
    this.cell = method.maxLocals;
    Methods.addLocal(method, CELL);
  }

  static void rewrite(ScratchField scratch, ClassNode user, MethodNode method) {
    List<AbstractInsnNode> uses =
        Arrays.stream(method.instructions.toArray()).filter(scratch::isUsedBy).toList();
    if (uses.isEmpty()) {
      return;
    }
    // Only a class's own field is fetched ahead of its use. Another's might start that class's
    // initialisation, or meet a null object, where plain Java would not have come to the access.
    Values values = new Values(user.name, method);
    List<AbstractInsnNode> own = new ArrayList<>();
    List<AbstractInsnNode> others = new ArrayList<>();
    for (AbstractInsnNode use : uses) {
      boolean isOwn =
          user.name.equals(scratch.owner().name)
              && (scratch.isStatic()
                  || (!method.name.equals("<init>")
                      && values.isThis(use, ScratchField.isWrite(use) ? 1 : 0)));
      (isOwn ? own : others).add(use);
    }
    if (!own.isEmpty()) {
      Accesses accesses = new Accesses(scratch, method);
      accesses.replace(own, accesses.fetchBeforeLoops(own));
    }
    List<Loop> loops = Loop.in(method);
    List<AbstractInsnNode> repeated = new ArrayList<>();
    for (AbstractInsnNode use : others) {
      if (loops.stream().anyMatch(loop -> loop.body().contains(use))) {
        repeated.add(use);
      } else {
        // A kept cell would hold an object that the method has finished with.
        InsnList toCell = new InsnList();
        toCell.add(new InsnNode(ACONST_NULL));
        toCell.add(scratch.callCell());
        replace(scratch, method, use, toCell);
      }
    }
    if (!repeated.isEmpty()) {
      new Accesses(scratch, method).replace(repeated, Set.of());
    }
  }

  /**
   * A call inside a loop, however rare, keeps the JIT from hoisting the loop's loads and checks.
   *
   * @return the code in which the local is known to hold the cell
   */
  private Set<AbstractInsnNode> fetchBeforeLoops(List<AbstractInsnNode> uses) {
    Set<AbstractInsnNode> fetched = new HashSet<>();
    for (Loop loop : Loop.in(method)) {
      if (uses.stream().anyMatch(loop.body()::contains) && loop.hasOneEntry(method)) {
        InsnList code = new InsnList();
        if (!scratch.isStatic()) {
          code.add(new VarInsnNode(ALOAD, 0));
        }
        code.add(fetch());
        loop.precedeWith(method, code);
        fetched.addAll(loop.body());
      }
    }
    return fetched;
  }

  private void replace(List<AbstractInsnNode> uses, Set<AbstractInsnNode> fetched) {
    for (AbstractInsnNode use : uses) {
      InsnList toCell = new InsnList();
      if (!fetched.contains(use)) {
        toCell.add(fetch());
      } else if (!scratch.isStatic()) {
        toCell.add(new InsnNode(POP));
      }
      toCell.add(new VarInsnNode(ALOAD, cell));
      replace(scratch, method, use, toCell);
    }
    method.instructions.insert(new VarInsnNode(ASTORE, cell));
    method.instructions.insert(new InsnNode(ACONST_NULL));
  }

  /** Pops the field's object, if it has one, and leaves its cell in the local. */
  private InsnList fetch() {
    InsnList code = new InsnList();
    code.add(new VarInsnNode(ALOAD, cell));
    code.add(scratch.callCell());
    code.add(new VarInsnNode(ASTORE, cell));
    return code;
  }

  /** {@code toCell} exchanges the field's object, if it has one, for the cell. */
  private static void replace(
      ScratchField scratch, MethodNode method, AbstractInsnNode use, InsnList toCell) {
    method.instructions.insertBefore(
        use, ScratchField.isWrite(use) ? write(scratch, toCell) : read(scratch, toCell));
    method.instructions.remove(use);
  }

  private static InsnList read(ScratchField scratch, InsnList toCell) {
    toCell.add(scratch.slot(GETFIELD));
    if (!scratch.isPrimitive()) {
      toCell.add(new TypeInsnNode(CHECKCAST, scratch.type().getInternalName()));
    }
    return toCell;
  }

  private static InsnList write(ScratchField scratch, InsnList toCell) {
    boolean wide = scratch.type().getSize() == 2;
    InsnList code = new InsnList();
    if (!scratch.isStatic()) {
      code.add(wide ? exchange(DUP2_X1, POP2) : exchange(DUP_X1, POP));
    }
    code.add(toCell);
    code.add(wide ? exchange(DUP_X2, POP) : exchange(DUP_X1, POP));
    code.add(scratch.slot(PUTFIELD));
    return code;
  }

  private static InsnList exchange(int duplicate, int pop) {
    InsnList code = new InsnList();
    code.add(new InsnNode(duplicate));
    code.add(new InsnNode(pop));
    return code;
  }
}
