package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Loop;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Tells when two touches are on different parts of one structure. The author promises that calls to
 * one method touch different parts of what they write, so code between the calls may touch the part
 * of another call, or the node above them all.
 *
 * @param loop the loop in whose different iterations the two run, if they do
 */
record Parts(Scope scope, @Nullable Loop loop) {
  private static final int DEEPEST = 6;

  /** Whether a step stays out of the part that a forked call was given. */
  boolean areApart(Touch call, Touch step) {
    Operand argument = call.via(body()).orElse(null);
    if (fillsOwnSlot(call, step) || isSlotOfNumberedNode(call, step)) {
      return true;
    } else if (argument == null
        || Stream.concat(call.effect().below().stream(), step.effect().below().stream())
            .anyMatch(scope::leadsOut)) {
      return false;
    }
    // Where the calls walk two trees in step, a node of one is above the parts of both.
    Stream<Operand> parts =
        step.effect().part().isField() ? body().inputs(call.index()).stream() : Stream.of(argument);
    return parts.anyMatch(part ->
        isAbove(owner(step.effect().place(), call.effect()), part)
            && (part.equals(argument) || isBeside(step, argument)))
        || (writesThrough(call) && isInSibling(call, argument, step));
  }

  /** Whether two steps that stay on the caller touch different elements or different children. */
  boolean differ(Touch one, Touch other) {
    Operand first = one.via(body()).orElse(null);
    Operand second = other.via(body()).orElse(null);
    if (first == null || second == null || !scope.spelling().same(first, second)) {
      return false;
    }
    Operand index = one.elementIndex(body()).orElse(null);
    Operand otherIndex = other.elementIndex(body()).orElse(null);
    if (index != null && otherIndex != null) {
      Optional<Long> constant = scope.spelling().wholeNumber(index);
      Optional<Long> otherConstant = scope.spelling().wholeNumber(otherIndex);
      return (constant.isPresent() && otherConstant.isPresent())
          ? !constant.equals(otherConstant)
          : !varies(first) && scope.spelling().same(index, otherIndex) && neverRepeats(index);
    }
    return varies(first)
        && one.effect().below().isEmpty()
        && other.effect().below().isEmpty()
        && scope.arguments().anyMatch(argument -> scope.spelling().same(argument, first));
  }

  /** As in {@code size[child] = visit(child)}, if the calls never read that array. */
  private boolean fillsOwnSlot(Touch call, Touch step) {
    return call.effect().kind() == Access.Kind.WRITE
        && step.effect().kind() == Access.Kind.WRITE
        && step.index() > call.index()
        && step.elementIndex(body()).filter(this::varies).stream()
            .anyMatch(index ->
                IntStream.range(0, body().inputs(call.index()).size())
                    .filter(at -> Choice.has(call.effect().chosenBy(), at))
                    .anyMatch(at -> scope.spelling().same(body().input(call.index(), at), index)));
  }

  /**
   * In a tree whose nodes are numbers, as in {@code size[v] += size[child]}: the slot of the
   * method's own node, or of a child that has been visited.
   */
  private boolean isSlotOfNumberedNode(Touch call, Touch step) {
    Operand index = step.elementIndex(body()).orElse(null);
    if (index == null || !scope.targets(call.index()).contains(scope.method())) {
      return false;
    }
    List<Operand> arguments = body().inputs(call.index());
    IntPredicate picks = at -> Choice.has(call.effect().choice().positions(), at);
    IntPredicate isIndex = at -> scope.spelling().same(arguments.get(at), index);
    IntPredicate isOwn =
        at ->
            index.sources().equals(List.of(Operand.parameter(at)))
                && IntStream.range(0, arguments.size()).filter(picks).noneMatch(isIndex);
    IntPredicate isVisited =
        at ->
            isIndex.test(at)
                && varies(index)
                && step.index() > call.index()
                && step.effect().kind() == Access.Kind.READ;
    return IntStream.range(0, arguments.size())
        .filter(picks)
        .filter(at -> isLookedUp(arguments.get(at)))
        .anyMatch(isOwn.or(isVisited));
  }

  /** A child's number comes from a table, unlike a bound, which is computed. */
  private boolean isLookedUp(Operand value) {
    int source = value.producer();
    return Instructions.isArrayLoad(body().opcode(source))
        || (source >= 0
            && body().instruction(source) instanceof MethodInsnNode call
            && call.name.equals("intValue"));
  }

  /** An object that a node made for itself counts as the node, if the other touch is on one too. */
  private Place owner(Place place, Effect other) {
    return Stream.of(place, other.place())
            .allMatch(one ->
                one.field()
                    .filter(
                        field -> !scope.descendsBy(field) && Ownership.holdsOnlyNew(scope, field))
                    .isPresent())
        ? place.holder()
        : place;
  }

  private boolean isAbove(Place place, Operand argument) {
    List<Place> parts = sharedPlaces(argument);
    return !place.isVague()
        && !parts.isEmpty()
        && parts.stream()
            .allMatch(part -> part.isWithin(place) && part.path().size() > place.path().size());
  }

  private boolean isBeside(Touch step, Operand argument) {
    return sharedPlaces(argument).stream()
        .allMatch(
            part -> !part.path().isEmpty() && !part.root().equals(step.effect().place().root()));
  }

  private boolean writesThrough(Touch call) {
    return scope.evaluation().effects(call.index()).stream()
        .anyMatch(effect -> effect.via() == call.effect().via() && effect.kind().modifies());
  }

  private boolean isInSibling(Touch call, Operand argument, Touch step) {
    Place place = step.effect().place();
    for (int fork : scope.forks()) {
      if (scope.callSameMethod(fork, call.index())) {
        Operand other = body().input(fork, call.effect().via());
        boolean isAnother =
            scope.spelling().same(other, argument)
                ? varies(argument)
                : !leadsTo(other, argument) && !leadsTo(argument, other);
        boolean isReachedThrough = step.via(body()).filter(via -> leadsTo(other, via)).isPresent();
        boolean isWithin =
            sharedPlaces(other).stream().anyMatch(part -> part.isDefinite() && place.isWithin(part))
                && sharedPlaces(argument).stream()
                    .noneMatch(part -> place.isWithin(part) || part.isWithin(place));
        if (isAnother && (isReachedThrough || isWithin)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a value is another, or is got from it by going down fields, elements and getters. */
  private boolean leadsTo(Operand start, Operand value) {
    Operand reached = value;
    for (int depth = 0; depth < DEEPEST; depth++) {
      int source = reached.producer();
      if (scope.spelling().same(start, reached)) {
        return true;
      } else if (body().inputs(source).isEmpty()
          || scope.evaluation().places(source).stream()
              .anyMatch(place -> place.path().stream().anyMatch(scope::leadsOut))) {
        return false;
      }
      reached = body().input(source, 0);
    }
    return false;
  }

  /** Whether a value is a counter that the loop moves one way, on every iteration. */
  private boolean neverRepeats(Operand index) {
    Loop around = loop;
    if (around == null) {
      return false;
    }
    List<Integer> steps = index.sources().stream().filter(around::contains).toList();
    return steps.size() == 1
        && body().instruction(steps.get(0)) instanceof IincInsnNode step
        && step.incr != 0
        && body().input(steps.get(0), 0).sources().equals(index.sources())
        && body().loopAround(steps.get(0), steps.get(0)).equals(Optional.of(around))
        && !body()
            .reachable(List.of(around.first()), at -> at == steps.get(0) || !around.contains(at))
            .get(around.last());
  }

  private boolean varies(Operand value) {
    return loop != null && !scope.spelling().isInvariant(value, loop);
  }

  private List<Place> sharedPlaces(Operand value) {
    return scope.evaluation().places(value).stream().filter(Place::isShared).toList();
  }

  private Body body() {
    return scope.body();
  }
}
