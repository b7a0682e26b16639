package dev.tine.processor.check;

import static dev.tine.processor.check.Code.AN_OBJECT;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;

import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;

/**
 * Reports {@code synchronized} blocks. Both probes stay outside the handler that releases the
 * monitor: the JIT compiles a method only if no call can leave it with its monitors unbalanced.
 */
final class MonitorProbes {
  private MonitorProbes() {}

  static void insert(Probed probed) {
    for (AbstractInsnNode instruction : probed.original) {
      if (instruction.getOpcode() == MONITORENTER) {
        probed.before(instruction, new Code().op(DUP).probe("lock", AN_OBJECT, probed.tracker));
      } else if (instruction.getOpcode() == MONITOREXIT) {
        AbstractInsnNode next = instruction.getNext();
        probed.before(instruction, new Code().op(DUP));
        probed.after(
            next instanceof LabelNode ? next : instruction,
            new Code().probe("unlock", AN_OBJECT, probed.tracker));
      }
    }
  }
}
