package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.MethodEffects;
import dev.tine.processor.analysis.effects.MethodEffects.Forked;
import dev.tine.processor.analysis.effects.Step;
import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Loop;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.scratch.ScratchChecks;
import dev.tine.processor.analysis.effects.solver.Solver;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Applies the rules to the steps of one annotated method. */
public final class Verdicts implements MethodEffects {
  /** What makes it unsafe to run a call on another thread, whatever runs beside it. */
  private static final List<Rule> FOR_ANY_CALL = List.of(new LockRule(), new ThreadRule());

  /** In the order in which they explain an offender that several of them refuse. */
  private static final List<Rule> FOR_ONE_METHOD =
      List.of(
          new InputOutputRule(),
          new ChangeRule(),
          new CallbackRule(),
          new SamePlaceRule(),
          new MarksRule(),
          new MemoRule(),
          new TallyRule());

  private final Scope scope;
  private final ScratchChecks scratch;
  private final Interference interference;
  private final Report report;
  private final boolean isUnchecked;
  private final List<Step> steps = new ArrayList<>();

  public Verdicts(Classes classes, Solver solver, ScratchChecks scratch, Method method) {
    scope = new Scope(classes, solver, method);
    this.scratch = scratch;
    interference = new Interference(scope, scratch);
    report = new Report(scope);
    isUnchecked =
        !method.isIndependent()
            && scope
                .evaluation()
                .effects()
                .anyMatch(effect -> effect.kind() == Access.Kind.UNCHECKED);
    for (int index = 0; index < scope.body().size(); index++) {
      step(scope.body(), index).ifPresent(steps::add);
    }
  }

  @Override
  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  @Override
  public Optional<String> interference(
      Step earlier, Step later, Forked forked, boolean laterIteration) {
    Loop loop = loop(earlier, later, laterIteration);
    return interference.between(earlier.index(), later.index(), forked, loop);
  }

  @Override
  public Overlap overlap(Step earlier, Step later, boolean laterIteration) {

    Loop loop = loop(earlier, later, laterIteration);
    List<Rule> rules = new ArrayList<>(FOR_ANY_CALL);
    if (scope.callSameMethod(earlier.index(), later.index())) {
      rules.addAll(FOR_ONE_METHOD);
    } else {
      Optional<String> reason = interference.betweenCalls(earlier.index(), later.index(), loop);
      if (reason.isPresent()) {
        return new Overlap.Waits(reason.get());
      }
    }
    Siblings calls = new Siblings(scope, earlier.index(), later.index(), loop);
    Set<Finding> findings = new LinkedHashSet<>();
    for (Rule rule : rules) {
      for (Siblings order : new LinkedHashSet<>(List.of(calls, calls.reversed()))) {
        if (!isVouchedFor(order.earlier())) {
          rule.offenders(order)
              .forEach(offender -> findings.add(report.finding(rule, order.earlier(), offender)));
        }
      }
    }
    if (!findings.isEmpty()) {
      return new Overlap.Conflict(List.copyOf(findings));
    }
    return isUnchecked
        ? new Overlap.Waits(
            "the calls run more code than Tine can check (if you know that they can overlap, put"
                + " @Independent on the method)")
        : new Overlap.Safe();
  }

  @Override
  public boolean canGoWith(Step argument, Step call) {
    Loop loop = loop(argument, call, /* laterIteration= */ true);
    return loop != null
        && !isUnchecked
        && new Arguments(scope, scratch, loop).canGoWith(argument.index(), call.index());
  }

  private boolean isVouchedFor(int call) {
    return scope.method().isIndependent()
        || (scope.body().instruction(call) instanceof MethodInsnNode callee
            && scope
                .classes()
                .resolve(Names.target(callee))
                .filter(Method::isIndependent)
                .isPresent());
  }

  private @Nullable Loop loop(Step earlier, Step later, boolean laterIteration) {
    return laterIteration
        ? scope.body().loopAround(earlier.index(), later.index()).orElse(null)
        : null;
  }

  private static Optional<Step> step(Body body, int index) {
    AbstractInsnNode instruction = body.instruction(index);
    int opcode = instruction.getOpcode();
    Step.Kind kind;
    String name = "";
    if (instruction instanceof FieldInsnNode field) {
      kind = Instructions.isFieldLoad(opcode) ? Step.Kind.FIELD_READ : Step.Kind.FIELD_WRITE;
      name = field.name;
    } else if (instruction instanceof MethodInsnNode call) {
      kind = Step.Kind.CALL;
      name = call.name;
    } else if (instruction instanceof InvokeDynamicInsnNode call) {
      kind = Step.Kind.CALL;
      name = call.name;
    } else if (Instructions.isArrayLoad(opcode)) {
      kind = Step.Kind.ARRAY_READ;
    } else if (Instructions.isArrayStore(opcode)) {
      kind = Step.Kind.ARRAY_WRITE;
    } else if (opcode == Opcodes.MONITORENTER) {
      kind = Step.Kind.LOCK;
    } else {
      return Optional.empty();
    }
    return Optional.of(new Step(index, body.line(index), kind, name));
  }
}
