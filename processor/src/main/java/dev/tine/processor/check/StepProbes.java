package dev.tine.processor.check;

import static org.objectweb.asm.Opcodes.MONITOREXIT;
import static org.objectweb.asm.Opcodes.NEW;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Counts the instructions of each straight run within a line, for the profile.
 *
 * <pre>Probes.count(tracker, "Sorter.merge(Sorter.java:31)", 9);</pre>
 */
final class StepProbes {
  private StepProbes() {}

  static void insert(Probed probed) {
    List<AbstractInsnNode> run = new ArrayList<>();
    for (AbstractInsnNode instruction : probed.original) {
      if (instruction instanceof FrameNode || instruction instanceof LineNumberNode) {
        count(probed, run);
      } else if (instruction.getOpcode() >= 0) {
        run.add(instruction);
        if (instruction instanceof JumpInsnNode) {
          count(probed, run);
        }
      }
    }
    count(probed, run);
  }

  private static void count(Probed probed, List<AbstractInsnNode> run) {
    // The handler that releases a monitor covers itself, so a call in it could loop for ever.
    boolean releasesMonitor = run.stream().anyMatch(each -> each.getOpcode() == MONITOREXIT);
    int steps = run.stream().mapToInt(StepProbes::steps).sum();
    if (steps > 0 && !releasesMonitor) {
      AbstractInsnNode first = run.get(0);
      Code code = new Code().probe("count", probed.tracker, probed.site(first), steps);
      if (first.getOpcode() == NEW) {
        // Frames name an object under construction by the label of its instruction.
        probed.after(first, code);
      } else {
        probed.before(first, code);
      }
    }
    run.clear();
  }

  private static int steps(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call ? Costs.steps(call) : 1;
  }
}
