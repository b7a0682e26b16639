package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Site;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * Whether two arrays or containers with different names may be one. They may if the top-level class
 * passes or assigns one for the other, or leaves two parameters of one type to callers elsewhere.
 */
final class Aliases {
  private final Scope scope;
  private final Map<List<Object>, Boolean> known = new HashMap<>();

  Aliases(Scope scope) {
    this.scope = scope;
  }

  boolean mayBeSame(Place one, Place other) {
    if (one.mayBe(other)) {
      return true;
    } else if (one.isVague() || other.isVague()) {
      return false;
    } else if (one.root() instanceof Root.Parameter first
        && other.root() instanceof Root.Parameter second
        && one.path().equals(other.path())) {
      return coincide(scope.method(), first.position(), second.position())
          || isPassedTwice(one, other);
    }
    return name(one)
        .flatMap(first -> name(other).map(second -> coincide(scope.method(), first, second)))
        .orElseGet(() -> isPassedTwice(one, other));
  }

  /**
   * A caller passes one array in two guises, such as a grid and its row, or a view and its array.
   */
  private boolean isPassedTwice(Place one, Place other) {
    return one.root() instanceof Root.Parameter first
        && other.root() instanceof Root.Parameter second
        && !first.equals(second)
        && scope.classes().inflow().toParameter(scope.method(), 0).stream()
            .filter(call -> call.method() != scope.method())
            .anyMatch(call ->
                !Collections.disjoint(
                    reached(call, first, one.path()), reached(call, second, other.path())));
  }

  /**
   * What a callee makes within its result is left out, since all those of one class share a name.
   */
  private Set<Place> reached(Site call, Root.Parameter parameter, List<Link> path) {
    Evaluation caller = scope.of(call.method()).evaluation();
    return caller.places(call.body().input(call.index(), parameter.position()), path).stream()
        .filter(place ->
            !(place.root() instanceof Root.Fresh fresh)
                || Instructions.isAllocation(call.body().opcode(fresh.site()))
                || caller.places(fresh.site()).contains(place))
        .map(Place::plain)
        .collect(Collectors.toSet());
  }

  /** A parameter's position, or a field. */
  private static Optional<Object> name(Place place) {
    if (place.path().isEmpty()) {
      return place.root() instanceof Root.Parameter it
          ? Optional.of(it.position())
          : Optional.empty();
    }
    return place.field().map(Object.class::cast);
  }

  private boolean coincide(Method method, Object one, Object other) {
    if (one.equals(other)) {
      return true;
    }
    List<Object> question = List.of(method, one, other);
    Boolean answer = known.putIfAbsent(question, false);
    if (answer == null) {
      answer = known.size() > 200 || search(method, one, other);
      known.put(question, answer);
    }
    return answer;
  }

  private boolean search(Method method, Object one, Object other) {
    if (one instanceof Link first && other instanceof Link second) {
      return first.descriptor().equals(second.descriptor()) && areAssignedAlike(first, second);
    } else if (!isName(one) || !isName(other)) {
      return (isName(one) && isAssigned(method, one, other))
          || (isName(other) && isAssigned(method, other, one));
    }
    boolean isCalled = false;
    for (Site call : scope.classes().inflow().toParameter(method, 0)) {
      Method caller = call.method();
      isCalled |= caller != method;
      if (anyCoincide(
          caller, passed(caller, call.index(), one), passed(caller, call.index(), other))) {
        return true;
      }
    }
    return !isCalled && type(method, one).equals(type(method, other));
  }

  private boolean areAssignedAlike(Link first, Link second) {
    for (Method method : scope.classes().nestMethods(first.owner())) {
      List<Object> some = assigned(method, first);
      List<Object> others = assigned(method, second);
      if (some.contains(second)
          || others.contains(first)
          || some.stream().anyMatch(others::contains)) {
        return true;
      }
    }
    return false;
  }

  private boolean isAssigned(Method method, Object name, Object value) {
    return name instanceof Link field && assigned(method, field).contains(value);
  }

  private boolean anyCoincide(Method method, List<Object> some, List<Object> others) {
    return some.stream().anyMatch(one -> others.stream().anyMatch(it -> coincide(method, one, it)));
  }

  private List<Object> passed(Method caller, int call, Object name) {
    return name instanceof Integer position
        ? origins(caller, caller.body().orElseThrow().input(call, position))
        : List.of(name);
  }

  private List<Object> assigned(Method method, Link field) {
    return scope.assignments(field).stream()
        .filter(put -> put.method() == method)
        .flatMap(put -> origins(method, put.value()).stream())
        .toList();
  }

  /** Names, and for any other value the instruction that makes it. */
  private List<Object> origins(Method method, Operand value) {
    Body body = method.body().orElseThrow();
    List<Object> origins = new ArrayList<>();
    for (int source : value.sources()) {
      if (source < 0) {
        origins.add(Operand.parameter(source));
      } else if (body.instruction(source) instanceof FieldInsnNode field) {
        scope.classes().field(field).map(Link::of).ifPresent(origins::add);
      } else if (body.opcode(source) != Opcodes.ACONST_NULL) {
        origins.add(body.instruction(source));
      }
    }
    return origins;
  }

  private static boolean isName(Object origin) {
    return !(origin instanceof AbstractInsnNode);
  }

  private static String type(Method method, Object name) {
    return name instanceof Link field
        ? field.descriptor()
        : method.parameters().get((Integer) name).getDescriptor();
  }
}
