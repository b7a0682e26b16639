package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Summaries leave out clocks and final fields. To find those, this reads helpers' code itself. */
public final class ReachedCode {
  private static final String UNREPEATABLE =
      "java/lang/System\\.(nanoTime|currentTimeMillis).*|java/time/.*\\.now.*|.*/UUID\\.randomUUID.*"
          + "|java/(util/(Splittable)?Random|security/SecureRandom|util/Date)\\.<init>\\(\\)V"
          + "|.*/ThreadLocalRandom\\..*|dev/tine/runtime/Tine\\.workerId.*";

  private ReachedCode() {}

  /** Some instructions of a method, and after them those of all that they may call. */
  public static List<AbstractInsnNode> from(
      Solver solver, Method method, List<AbstractInsnNode> start) {
    List<AbstractInsnNode> reached = new ArrayList<>(start);
    Set<Method> seen = new HashSet<>();
    for (int next = 0; next < reached.size(); next++) {
      if (reached.get(next) instanceof MethodInsnNode call) {
        solver.targets(method, call).stream()
            .filter(seen::add)
            .forEach(helper -> helper.node().instructions.forEach(reached::add));
      }
    }
    return reached;
  }

  /** Whether an instruction's result depends on when it runs, or where, or on chance. */
  public static boolean isUnrepeatable(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        && (call.owner + "." + call.name + call.desc).matches(UNREPEATABLE);
  }
}
