package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Field;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Trace;
import dev.tine.processor.analysis.effects.solver.Effect;
import dev.tine.processor.analysis.effects.solver.Solver;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Applies the rules for scratch fields, which only their own top-level class can name. */
public final class ScratchChecks {
  private final Classes classes;
  private final Solver solver;
  private final Map<Slot, Uses> uses = new HashMap<>();

  public ScratchChecks(Classes classes, Solver solver) {
    this.classes = classes;
    this.solver = solver;
  }

  public List<Finding> findings(String topLevel) {
    List<Field> fields =
        classes.nest(topLevel).stream()
            .flatMap(type -> type.fields.stream().map(node -> new Field(type, node)))
            .filter(Field::isScratch)
            .toList();
    if (fields.isEmpty()) {
      return List.of();
    }
    List<Method> methods =
        classes.nestMethods(topLevel).stream().filter(one -> one.body().isPresent()).toList();
    List<Finding> all = new ArrayList<>();
    Set<Slot> slots = new LinkedHashSet<>();
    for (Field field : fields) {
      new InitialiserRule(classes, solver, field).findings().forEach(all::add);
      // If no code writes a field, every thread's value is alike.
      if (isWritten(field, methods)) {
        slots.add(Slot.whole(Link.of(field)));
      }
    }
    methods.stream()
        .map(solver::evaluation)
        .forEach(
            code -> code.effectful().forEach(index -> Slot.setBy(code, index).forEach(slots::add)));
    for (Slot slot : slots) {
      methods.forEach(method -> CarriedRule.findings(method, flow(method, slot)).forEach(all::add));
    }
    methods.forEach(method -> EscapeRule.findings(solver.evaluation(method)).forEach(all::add));
    Map<List<Object>, Finding> byLine = new LinkedHashMap<>();
    all.forEach(one -> byLine.putIfAbsent(List.of(one.tag(), one.owner(), one.line()), one));
    return List.copyOf(byLine.values());
  }

  /** Whether one step of a method reads what another step wrote, so that their order matters. */
  public boolean isHeldBetweenSteps(Method method, Link field) {
    return flow(method, Slot.whole(field)).holdsBetweenSteps();
  }

  /** An error on the deepest line of a chain that is still in the same source file. */
  static Finding error(String tag, Trace trace, String message) {
    Trace shown = trace;
    for (Trace deeper : trace.chain()) {
      if (Objects.equals(deeper.method().owner().sourceFile, trace.method().owner().sourceFile)) {
        shown = deeper;
      }
    }
    return Finding.error(tag, shown.method().owner().name, shown.line(), message);
  }

  /** Whether anything but its own initialiser sets the field or changes its value. */
  private boolean isWritten(Field field, List<Method> methods) {
    return methods.stream()
        .anyMatch(method ->
            solver
                .evaluation(method)
                .effects()
                .map(Effect::access)
                .filter(access ->
                    access.kind().modifies()
                        && access.scratchField().equals(Optional.of(Link.of(field))))
                .anyMatch(
                    access -> !access.place().path().isEmpty() || !method.name().startsWith("<")));
  }

  private Flow flow(Method method, Slot slot) {
    return uses.computeIfAbsent(slot, unused -> new Uses(solver, slot)).flow(method);
  }
}
