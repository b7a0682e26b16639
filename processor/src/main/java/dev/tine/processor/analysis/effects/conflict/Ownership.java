package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.List;

/** Whether an object that a call changes as a whole belongs to that call alone. */
final class Ownership {
  private Ownership() {}

  /** False if it was made for the call, or is in the call's own part of a structure. */
  static boolean isContested(Siblings calls, Effect change) {
    if (calls.share(change)) {
      return calls.collide(change);
    } else if (calls.meeting(change).anyMatch(other -> other.via() != change.via())) {
      // One call's output is the other's input.
      return true;
    } else if (change.place().isFresh()) {
      return false;
    } else if (change.place().path().isEmpty()) {
      // Two views of one list are that list.
      return calls.reversed().effects().anyMatch(other -> other.place().mayBe(change.place()));
    }
    return change.via() < 0
        || isHeldInCommon(calls.scope(), change)
        || !isInOwnPart(calls.scope(), change);
  }

  /** Whether different nodes lead to this one object, and no position picks a part of it. */
  static boolean isHeldInCommon(Scope scope, Effect effect) {
    List<Link> way = effect.below();
    boolean isPicked = effect.choice().positions() != 0;
    int lastIndex = effect.part().equals(Link.ELEMENT) ? way.size() : way.lastIndexOf(Link.ELEMENT);
    // A node that replaces itself in its parent writes the one field that is its own.
    return effect.place().isShared()
        && !(effect.part().isField() && scope.descendsBy(effect.part()))
        && way.stream()
            .skip(isPicked ? lastIndex + 1L : 0)
            .anyMatch(link -> link.isField() && scope.isHandedRound(link));
  }

  /** A node owns what leads to its children, and what it made for itself. */
  private static boolean isInOwnPart(Scope scope, Effect change) {
    if (change.place().isVague()
        && (change.place().field().isEmpty() || change.kind() == Kind.CALLBACK)) {
      // The same effect one level down has an exact path, and is judged by that.
      return true;
    }
    List<Link> way = change.below();
    return way.stream().noneMatch(scope::leadsOut)
        && way.stream()
            .filter(link -> !link.equals(Link.ELEMENT))
            .reduce((outer, inner) -> inner)
            .map(last -> scope.descendsBy(last) || holdsOnlyNew(scope, last))
            .orElse(true);
  }

  static boolean holdsOnlyNew(Scope scope, Link field) {
    return field.isField()
        && !scope.assignments(field).isEmpty()
        && scope.assignments(field).stream()
            .flatMap(put -> scope.of(put.method()).evaluation().places(put.value()).stream())
            .allMatch(Place::isFresh);
  }
}
