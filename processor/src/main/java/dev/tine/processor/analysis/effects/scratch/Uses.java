package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Trace;
import dev.tine.processor.analysis.effects.solver.Effect;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import dev.tine.processor.analysis.effects.solver.Solver;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** How methods use one slot of scratch, in the order of their code. */
final class Uses {
  /** Helpers below this depth are judged by their effects alone, in no order. */
  private static final int DEEPEST = 40;

  private final Solver solver;
  private final Slot slot;
  private final Map<Method, Flow> flows = new HashMap<>();
  private final Set<Method> open = new HashSet<>();

  Uses(Solver solver, Slot slot) {
    this.solver = solver;
    this.slot = slot;
  }

  Flow flow(Method method) {
    Flow flow = flows.get(method);
    if (flow == null) {
      open.add(method);
      Evaluation evaluation = solver.evaluation(method);
      Map<Integer, Use> uses = new TreeMap<>();
      evaluation.effectful().forEach(index -> uses.put(index, use(evaluation, index)));
      open.remove(method);
      flow = new Flow(evaluation.body(), slot, uses);
      flows.put(method, flow);
    }
    return flow;
  }

  private Use use(Evaluation evaluation, int index) {
    AbstractInsnNode instruction = evaluation.body().instruction(index);
    Collection<Effect> all = evaluation.effects(index);
    List<Effect> effects =
        all.stream()
            .filter(effect ->
                slot.isTouchedBy(effect, evaluation.body(), index) && !effect.is(Trait.NESTED))
            .filter(effect -> !isReferenceOnly(effect, evaluation.body(), index))
            .toList();
    boolean forks = all.stream().anyMatch(effect -> effect.kind() == Kind.FORK);
    if (solver.forks(instruction)) {
      return new Use(null, false, false, true);
    } else if (effects.isEmpty() && !forks) {
      return Use.NONE;
    }
    List<Method> helpers =
        instruction instanceof MethodInsnNode call && open.size() < DEEPEST
            ? solver.targets(evaluation.method(), call)
            : List.of();
    if (helpers.isEmpty()) {
      return unordered(effects).or(new Use(null, false, false, forks));
    }
    // What a helper gets as an argument is just an object to it, so its own flow does not see that.
    Use use = unordered(effects.stream().filter(effect -> effect.via() >= 0).toList());
    for (Method helper : helpers.stream().filter(one -> !open.contains(one)).toList()) {
      Use inner = flow(helper).whole();
      Trace read = inner.read();
      Trace chained =
          read == null
              ? null
              : new Trace(evaluation.method(), evaluation.body().line(index), read, read.offence());
      use = use.or(new Use(chained, inner.writes(), inner.cleans(), inner.forks()));
    }
    return use;
  }

  /** Taking a buffer out of its field, or growing it, says nothing of what is in it. */
  private boolean isReferenceOnly(Effect effect, Body body, int index) {
    return effect.place().path().isEmpty()
        ? !slot.isScalar() && (effect.kind() == Kind.READ || isConditional(body, index))
        : isCopiedToGrow(body, index);
  }

  private boolean isCopiedToGrow(Body body, int index) {
    return body.instruction(index) instanceof MethodInsnNode call
        && call.name.equals("copyOf")
        && body.users(index).stream()
            .anyMatch(user ->
                body.instruction(user) instanceof FieldInsnNode put
                    && put.name.equals(slot.field().name()));
  }

  private static boolean isConditional(Body body, int write) {
    return body.instruction(write) instanceof FieldInsnNode put
        && IntStream.range(0, write)
            .anyMatch(read ->
                body.instruction(read) instanceof FieldInsnNode get
                    && Instructions.isFieldLoad(get.getOpcode())
                    && get.name.equals(put.name)
                    && body.users(read).stream()
                        .map(body::opcode)
                        .anyMatch(it -> it == Opcodes.ARRAYLENGTH || Instructions.isCondition(it)));
  }

  /** With no order to go by, code that overwrites anything is taken to do so before it reads. */
  private static Use unordered(List<Effect> effects) {
    boolean writes = effects.stream().anyMatch(effect -> effect.kind().modifies());
    boolean overwrites =
        effects.stream()
            .anyMatch(
                it -> it.is(Trait.RESET) || (it.kind() == Kind.WRITE && !it.is(Trait.UPDATE)));
    boolean cleans = effects.stream().anyMatch(it -> it.is(Trait.RESET) || it.is(Trait.DRAIN));
    Trace read = overwrites || effects.isEmpty() ? null : effects.get(0).trace();
    return new Use(read, writes, cleans, false);
  }
}
