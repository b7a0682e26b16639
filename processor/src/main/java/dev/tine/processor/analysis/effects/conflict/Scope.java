package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Loop;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Spelling;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.solver.Effect;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import dev.tine.processor.analysis.effects.solver.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One annotated method, with what the rules ask about its values. */
final class Scope {
  private static final int DEEPEST = 8;

  private final Classes classes;
  private final Solver solver;
  private final Evaluation evaluation;
  private final Body body;
  private final Spelling spelling;
  private final List<Integer> forks;
  private final Set<Link> descent = new HashSet<>();

  Scope(Classes classes, Solver solver, Method method) {
    this.classes = classes;
    this.solver = solver;
    evaluation = solver.evaluation(method);
    body = evaluation.body();
    spelling = new Spelling(body, this::isRepeatable);
    forks =
        IntStream.range(0, body.size())
            .filter(index -> body.isReachable(index) && solver.forks(body.instruction(index)))
            .boxed()
            .toList();
    for (int fork : forks) {
      for (Operand argument : body.inputs(fork)) {
        evaluation.places(argument).forEach(place -> descent.addAll(place.path()));
      }
    }
  }

  Scope of(Method other) {
    return other == method() ? this : new Scope(classes, solver, other);
  }

  Classes classes() {
    return classes;
  }

  Method method() {
    return evaluation.method();
  }

  Evaluation evaluation() {
    return evaluation;
  }

  Body body() {
    return body;
  }

  Spelling spelling() {
    return spelling;
  }

  /** The instructions that call annotated methods. */
  List<Integer> forks() {
    return forks;
  }

  /** The methods with code that an instruction may call. */
  List<Method> targets(int index) {
    return body.instruction(index) instanceof MethodInsnNode call
        ? solver.targets(method(), call)
        : List.of();
  }

  /** Whether the method follows this link to get to the arguments of its calls. */
  boolean descendsBy(Link link) {
    return descent.contains(link);
  }

  /** Whether a link leads out of a subtree: to an outer instance, or to a parent or neighbour. */
  boolean leadsOut(Link link) {
    return link.name().startsWith("this$")
        || (link.descriptor().equals("L" + link.owner() + ";") && !descendsBy(link));
  }

  /** Whether two calls are to one method, or to one method and its override. */
  boolean callSameMethod(int one, int other) {
    return body.instruction(one) instanceof MethodInsnNode first
        && body.instruction(other) instanceof MethodInsnNode second
        && first.name.equals(second.name)
        && first.desc.equals(second.desc)
        && (classes.supertypes(first.owner).contains(second.owner)
            || classes.supertypes(second.owner).contains(first.owner));
  }

  /** Whether an effect is on an object that was made in the very iteration that has the effect. */
  boolean isMadeAnew(int index, Effect effect, Loop loop) {
    return effect.place().root() instanceof Root.Fresh fresh
        && loop.contains(fresh.site())
        && (effect.via() < 0 || isMadeAnew(body.input(index, effect.via()), fresh, loop, DEEPEST));
  }

  /** A variable that outlives an iteration has a source before the loop, as it must be set. */
  private boolean isMadeAnew(Operand value, Root.Fresh object, Loop loop, int depth) {
    if (evaluation.reachable(value).stream().noneMatch(place -> place.root().equals(object))) {
      return true;
    }
    return depth > 0
        && value.sources().stream()
            .allMatch(
                source ->
                    loop.contains(source)
                        && body.opcode(source) != Opcodes.GETSTATIC
                        && body.ingredients(source).stream()
                            .allMatch(input -> isMadeAnew(input, object, loop, depth - 1)));
  }

  private boolean isRepeatable(int index) {
    AbstractInsnNode instruction = body.instruction(index);
    if (instruction instanceof MethodInsnNode call && call.owner.endsWith("ThreadLocalRandom")) {
      return false;
    } else if (instruction instanceof FieldInsnNode) {
      Object field = Instructions.detail(instruction);
      return evaluation.effectful().stream()
          .noneMatch(
              other ->
                  body.opcode(other) == instruction.getOpcode() + 1
                      && Type.getType(((FieldInsnNode) instruction).desc).getSort() < Type.ARRAY
                      && Instructions.detail(body.instruction(other)).equals(field));
    }
    return evaluation.effects(index).stream().noneMatch(effect -> effect.kind().modifies())
        && evaluation.places(index).stream()
            .noneMatch(place -> place.root() instanceof Root.Fresh fresh && fresh.site() == index);
  }
}
