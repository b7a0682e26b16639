package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Field;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Trace;
import dev.tine.processor.analysis.effects.solver.Solver;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Applies the rules for scratch fields, which only their own top-level class can name. */
public final class ScratchChecks {
  private final Classes classes;
  private final Solver solver;
  private final Map<Link, Uses> uses = new HashMap<>();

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
    for (Field field : fields) {
      new InitialiserRule(classes, solver, field).findings().forEach(all::add);
      Link link = Link.of(field);
      boolean isWritten =
          methods.stream()
              .filter(method -> !method.name().startsWith("<"))
              .anyMatch(method -> flow(method, link).whole().writes());
      for (Method method : methods) {
        CarriedRule.findings(method, link, flow(method, link), isWritten).forEach(all::add);
      }
    }
    methods.forEach(method -> EscapeRule.findings(solver.evaluation(method)).forEach(all::add));
    Map<List<Object>, Finding> byLine = new LinkedHashMap<>();
    all.forEach(one -> byLine.putIfAbsent(List.of(one.tag(), one.owner(), one.line()), one));
    return List.copyOf(byLine.values());
  }

  /** Whether one step of a method reads what another step wrote, so that their order matters. */
  public boolean isHeldBetweenSteps(Method method, Link field) {
    return flow(method, field).holdsBetweenSteps();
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

  private Flow flow(Method method, Link field) {
    return uses.computeIfAbsent(field, unused -> new Uses(solver, field)).flow(method);
  }
}
