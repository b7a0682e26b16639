package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Loop;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Spelling;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Two calls of one group.
 *
 * @param loop the loop in whose different iterations they run, if they do
 */
record Siblings(Scope scope, int earlier, int later, @Nullable Loop loop) {
  Siblings reversed() {
    return new Siblings(scope, later, earlier, loop);
  }

  /** The earlier call's effects that nobody has vouched for. */
  Stream<Effect> effects() {
    return scope.evaluation().effects(earlier).stream().filter(Siblings::counts);
  }

  private static boolean counts(Effect effect) {
    return !effect.place().isScratch() && !effect.is(Trait.VOUCHED) && !effect.is(Trait.WAIVED);
  }

  Stream<Effect> effects(Access.Kind kind) {
    return effects().filter(effect -> effect.kind() == kind);
  }

  /** The later call's effects on the same part of the same object. */
  Stream<Effect> meeting(Effect effect) {
    return scope
        .effectsOn(later, effect.place(), effect.part())
        .filter(Siblings::counts)
        .filter(other -> other.kind().touchesHeap() || other.kind() == effect.kind())
        .filter(other -> sameObject(effect, other));
  }

  /** Whether both calls have this effect on one object, though perhaps on different elements. */
  boolean share(Effect effect) {
    return meeting(effect).anyMatch(other -> other.kind() == effect.kind());
  }

  /** Whether the calls change one object, rather than each its own element of a shared table. */
  boolean collide(Effect change) {
    return share(change)
        && (!change.below().contains(Link.ELEMENT)
            || mayAgreeOn(change.choice().positions())
            || new Shifts(this).meetOn(change.chosenBy()));
  }

  /** Whether both calls get the same values in these positions, given as a mask. */
  boolean agreeOn(long positions) {
    return positions().filter(at -> Choice.has(positions, at)).allMatch(this::agreeAt);
  }

  /** As {@link #agreeOn}, where two remainders count as the same: nothing keeps them apart. */
  boolean mayAgreeOn(long positions) {
    return positions()
        .filter(at -> Choice.has(positions, at))
        .allMatch(at -> agreeAt(at) || (isRemainder(earlier, at) && isRemainder(later, at)));
  }

  private boolean isRemainder(int call, int position) {
    int opcode = scope.body().opcode(scope.body().input(call, position).producer());
    return opcode == Opcodes.IREM || opcode == Opcodes.LREM;
  }

  boolean agreeAt(int position) {
    Operand argument = scope.body().input(earlier, position);
    // An object that is filled in after it is made is not told by how it was made.
    return same(
        scope.isFilledIn(argument) ? scope.spelling() : scope.contents(), position, position);
  }

  IntStream positions() {
    return IntStream.range(0, scope.body().inputs(earlier).size());
  }

  private boolean sameObject(Effect one, Effect other) {
    if (one.via() < 0 || other.via() < 0) {
      return !one.place().isFresh() && (one.via() == other.via() || one.place().isDefinite());
    } else if (one.below().equals(other.below())
        && same(scope.spelling(), one.via(), other.via())) {
      return true;
    } else if (one.place().root() instanceof Root.Fresh fresh) {
      return isOneObject(fresh) && (loop == null || !scope.isMadeAnew(later, other, loop));
    }
    boolean isCertain =
        one.below().equals(other.below())
            ? one.certain() || other.certain()
            : one.certain() && other.certain();
    return (isCertain && one.place().isDefinite()) || isCopied(one, other);
  }

  /** Two shallow copies of one thing lead to the same objects. */
  private boolean isCopied(Effect one, Effect other) {
    Operand copy = scope.body().input(earlier, one.via());
    return !one.place().isVague()
        && one.below().equals(other.below())
        && scope.evaluation().places(copy).stream().allMatch(Place::isFresh)
        && scope.body().ingredients(copy.producer()).stream()
            .flatMap(original -> scope.evaluation().places(original).stream())
            .anyMatch(one.place()::isWithin)
        && same(scope.contents(), one.via(), other.via());
  }

  /** Whether a site stands for one object, and not for those of a loop or a structure. */
  private boolean isOneObject(Root.Fresh fresh) {
    Body body = scope.body();
    Place made = Place.of(fresh);
    return body.loopAround(fresh.site(), fresh.site()).stream().allMatch(it -> it.contains(earlier))
        && scope.evaluation().places(fresh.site()).contains(made)
        && !scope.evaluation().leadsToItself(made);
  }

  private boolean same(Spelling spelling, int inEarlier, int inLater) {
    Operand one = scope.body().input(earlier, inEarlier);
    Operand other = scope.body().input(later, inLater);
    return spelling.same(one, other) && (loop == null || spelling.isInvariant(one, loop));
  }
}
