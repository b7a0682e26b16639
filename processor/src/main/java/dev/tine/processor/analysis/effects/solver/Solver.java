package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.library.Call;
import dev.tine.processor.analysis.effects.library.Library;
import dev.tine.processor.plan.MethodRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Evaluates methods on demand. Where that is too much work, it leaves unread the code outside one
 * top-level class, and failing that every callee. Calls to unread code show as {@code UNCHECKED}.
 */
public final class Solver {
  private final Classes classes;
  private final Dispatch dispatch;
  private final List<Fixpoint> attempts;
  private final Map<Method, Evaluation> evaluations = new HashMap<>();

  public Solver(Classes classes, Library library, String topLevel) {
    this.classes = classes;
    this.dispatch = new Dispatch(classes, library, topLevel);
    this.attempts =
        List.of(
            new Fixpoint(classes, dispatch, method -> true),
            new Fixpoint(
                classes, dispatch, method -> classes.host(method.owner().name).equals(topLevel)));
  }

  /** The evaluation of a method that has a body. */
  public Evaluation evaluation(Method method) {
    return evaluations.computeIfAbsent(method, this::evaluate);
  }

  private Evaluation evaluate(Method method) {
    for (Fixpoint attempt : attempts) {
      Optional<Evaluation> evaluation = attempt.evaluation(method);
      if (evaluation.isPresent()) {
        return evaluation.get();
      }
    }
    return Fixpoint.alone(method, classes, dispatch);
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
}
