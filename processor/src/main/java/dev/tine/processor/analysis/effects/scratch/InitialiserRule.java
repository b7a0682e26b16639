package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Field;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Site;
import dev.tine.processor.analysis.effects.library.JdkTypes;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import dev.tine.processor.analysis.effects.solver.ReachedCode;
import dev.tine.processor.analysis.effects.solver.Solver;
import dev.tine.processor.plan.Finding;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** An initialiser runs once for each thread, at any time, so it must always make the same value. */
final class InitialiserRule {
  private final Classes classes;
  private final Solver solver;
  private final Field field;

  InitialiserRule(Classes classes, Solver solver, Field field) {
    this.classes = classes;
    this.solver = solver;
    this.field = field;
  }

  Stream<Finding> findings() {
    return classes.methods(field.owner()).stream()
        .filter(method -> method.name().equals(field.isStatic() ? "<clinit>" : "<init>"))
        .filter(method -> method.body().isPresent())
        .flatMap(method -> assignment(method, field).stream().flatMap(put -> check(method, put)));
  }

  private Stream<Finding> check(Method method, int put) {
    Evaluation evaluation = solver.evaluation(method);
    Body body = evaluation.body();
    Operand value = body.input(put, field.isStatic() ? 0 : 1);
    int start = start(body, value, put);
    return isShared(evaluation, value)
        .or(() -> effect(evaluation, start, put))
        .or(() -> unrepeatable(method, start, put))
        .map(fault ->
            Finding.error(
                "scratch-initialiser",
                field.owner().name,
                body.line(start),
                "The initialiser of the scratch field %s %s, but it runs once for each thread"
                        .formatted(field.node().name, fault)
                    + " and must make the same fresh value every time.\nMake a new object from"
                    + " constants, this, and final fields that are set before it."))
        .stream();
  }

  private Optional<String> isShared(Evaluation evaluation, Operand value) {
    Type type = Type.getType(field.node().desc);
    if (!JdkTypes.isMutable(type)
        || JdkTypes.isEnum(type)
        || classes.supertypes(type.getInternalName()).contains("java/lang/Enum")) {
      return Optional.empty();
    }
    return evaluation.withBacking(value).stream()
        .filter(place -> !place.isFresh())
        .filter(place -> place.path().stream().noneMatch(link -> link.name().endsWith("()")))
        .map(place -> "gives an object that already exists, or a view of one")
        .findFirst();
  }

  private static Optional<String> effect(Evaluation evaluation, int start, int put) {
    return IntStream.range(start, put)
        .mapToObj(evaluation::effects)
        .flatMap(Collection::stream)
        .filter(effect -> !effect.place().isFresh())
        .filter(effect ->
            switch (effect.kind()) {
              case READ -> effect.part().isField();
              case WRITE, CHANGE, CALLBACK, OUTSIDE, THREAD -> true;
              case ADD, INVOKE, FORK, LOCK, UNCHECKED -> false;
            })
        .map(it -> it.trace().offence() + (it.kind() == Kind.READ ? ", which is not final" : ""))
        .findFirst();
  }

  private Optional<String> unrepeatable(Method initialiser, int start, int put) {
    AbstractInsnNode[] code = initialiser.node().instructions.toArray();
    for (AbstractInsnNode instruction :
        ReachedCode.from(solver, initialiser, Arrays.asList(code).subList(start, put))) {
      if (instruction instanceof MethodInsnNode call && ReachedCode.isUnrepeatable(call)) {
        return Optional.of("calls " + Names.of(Names.target(call)));
      } else if (instruction instanceof FieldInsnNode read
          && classes
              .field(read)
              .flatMap(other -> assignment(initialiser, other))
              .filter(assigned -> assigned > put)
              .isPresent()) {
        return Optional.of("reads " + read.name + ", which is set only after it");
      }
    }
    return Optional.empty();
  }

  /** The first instruction of the expression that makes a value. */
  private static int start(Body body, Operand value, int put) {
    int start = put;
    Deque<Integer> waiting = new ArrayDeque<>(value.sources());
    Set<Integer> seen = new HashSet<>();
    while (!waiting.isEmpty()) {
      int source = waiting.pop();
      if (source >= 0 && seen.add(source)) {
        start = Math.min(start, source);
        body.inputs(source).forEach(input -> waiting.addAll(input.sources()));
      }
    }
    // The test of a conditional expression is no operand, but it jumps into the expression.
    for (int index = start - 1; index >= 0; index--) {
      int first = start;
      if (Instructions.isCondition(body.opcode(index))
          && body.successors(index).stream().anyMatch(to -> to > first && to < put)) {
        for (Operand tested : body.inputs(index)) {
          start = Math.min(start, start(body, tested, index));
        }
      }
    }
    return start;
  }

  private Optional<Integer> assignment(Method method, Field assigned) {
    return classes.inflow().toField(assigned.owner().name, assigned.node().name).stream()
        .filter(put -> put.method() == method)
        .map(Site::index)
        .findFirst();
  }
}
