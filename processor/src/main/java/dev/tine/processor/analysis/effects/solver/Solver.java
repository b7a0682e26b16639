package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.library.JdkTypes;
import org.objectweb.asm.tree.AbstractInsnNode;
import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.library.Call;
import dev.tine.processor.analysis.effects.model.Summary;
import dev.tine.processor.plan.MethodRef;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Sums up methods on demand. A method is evaluated again whenever a callee's summary has grown,
 * from a work list, so neither recursion nor a long chain of helpers uses the Java stack.
 */
public final class Solver {
  private final Classes classes;
  private final Dispatch dispatch;
  private final Map<Method, Summary> summaries = new HashMap<>();
  private final Map<Method, Set<Method>> callers = new HashMap<>();
  private final Map<Method, Evaluation> evaluations = new HashMap<>();

  /** Methods in the order found. Taking the latest first settles callees before their callers. */
  private final List<Method> found = new ArrayList<>();

  private final Map<Method, Integer> ranks = new HashMap<>();
  private final BitSet stale = new BitSet();
  private @Nullable Method current;

  public Solver(Classes classes) {
    this.classes = classes;
    this.dispatch = new Dispatch(classes, this::soFar);
  }

  /** The summary of a method that has a body. */
  public Summary summary(Method method) {
    Summary summary = soFar(method);
    for (int rank = stale.length() - 1; rank >= 0; rank = stale.length() - 1) {
      stale.clear(rank);
      update(found.get(rank));
    }
    return summary;
  }

  /** The evaluation of a method that has a body. */
  public Evaluation evaluation(Method method) {
    summary(method);
    return evaluations.computeIfAbsent(method, unused -> new Evaluation(method, classes, dispatch));
  }

  /** What any method does, as far as can be told without knowing its caller. */
  public List<Summary> summaries(MethodRef method) {
    boolean isStatic =
        classes
            .resolve(method)
            .map(declared -> declared.is(Opcodes.ACC_STATIC))
            .orElseGet(() -> JdkTypes.isStatic(method));
    Call call = new Call(method, isStatic, true);
    List<Summary> all = new ArrayList<>(List.of(dispatch.direct(call).summary()));
    dispatch.withCode(method).ifPresent(this::summary);
    if (!isStatic) {
      dispatch.virtual(call, method.owner()).methods().forEach(one -> all.add(summary(one)));
    }
    return all;
  }

  /** Whether an instruction calls an annotated method. */
  public boolean forks(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call && dispatch.isSpawnable(Names.target(call));
  }

  /** The methods with code that a call instruction may run, whatever its receiver. */
  public List<Method> targets(Method caller, MethodInsnNode call) {
    MethodRef target = Names.target(call);
    return call.getOpcode() == Opcodes.INVOKESTATIC || call.getOpcode() == Opcodes.INVOKESPECIAL
        ? dispatch.withCode(target).stream().toList()
        : dispatch.virtual(new Call(target, false, true), caller.owner().name).methods();
  }

  private void update(Method method) {
    Summary summary = soFar(method);
    int before = summary.size();
    int known = found.size();
    current = method;
    Evaluation evaluation = new Evaluation(method, classes, dispatch);
    current = null;
    if (found.size() > known) {
      // Guesses about what the new callees return would stay in the summary for good.
      markStale(method);
      return;
    }
    evaluation.summarise(summary);
    if (summary.size() != before) {
      callers.getOrDefault(method, Set.of()).forEach(this::markStale);
    }
  }

  private Summary soFar(Method method) {
    if (current != null) {
      callers.computeIfAbsent(method, unused -> new HashSet<>()).add(current);
    }
    return summaries.computeIfAbsent(
        method,
        unused -> {
          markStale(method);
          return new Summary();
        });
  }

  private void markStale(Method method) {
    stale.set(
        ranks.computeIfAbsent(
            method,
            unused -> {
              found.add(method);
              return found.size() - 1;
            }));
  }
}
