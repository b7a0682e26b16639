package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.MethodEffects.Forked;
import dev.tine.processor.analysis.effects.code.Loop;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.scratch.ScratchChecks;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Whether two steps must keep their order. */
final class Interference {
  private final Scope scope;
  private final ScratchChecks scratch;
  private final Aliases aliases;

  Interference(Scope scope, ScratchChecks scratch) {
    this.scope = scope;
    this.scratch = scratch;
    this.aliases = new Aliases(scope);
  }

  /** Why a step cannot pass another, of which at most one is forked. */
  Optional<String> between(int earlier, int later, Forked forked, @Nullable Loop loop) {
    Parts parts = new Parts(scope, loop);
    BiPredicate<Touch, Touch> excused =
        (one, other) ->
            switch (forked) {
              case NEITHER -> parts.differ(one, other);
              case EARLIER -> isWaived(other) || parts.areApart(one, other);
              case LATER -> isWaived(one) || parts.areApart(other, one);
            };
    if (forked == Forked.EARLIER) {
      Optional<String> output = output(later);
      if (output.isPresent()) {
        return output;
      }
    }
    return clash(earlier, later, loop, excused, /* bothFork= */ false)
        .map(pair ->
            switch (forked) {
              case NEITHER -> describe(pair.get(1), "storing an earlier result", pair.get(0));
              case EARLIER -> describe(pair.get(1), "the call", pair.get(0));
              case LATER -> describe(pair.get(0), "the call", pair.get(1));
            });
  }

  /** Why a call must wait for an earlier call to another method, of which nothing is promised. */
  Optional<String> betweenCalls(int earlier, int later, @Nullable Loop loop) {
    return output(later)
        .or(() ->
            clash(
                    earlier,
                    later,
                    loop,
                    (one, other) ->
                        scope.method().isIndependent() && other.effect().is(Trait.STREAM),
                    /* bothFork= */ true)
                .map(pair -> describe(pair.get(1), "the earlier call", pair.get(0))));
  }

  /** Output cannot be taken back if an earlier call then fails. */
  private Optional<String> output(int index) {
    return scope.evaluation().effects(index).stream()
        .filter(effect ->
            !effect.is(Trait.VOUCHED)
                && !effect.is(Trait.WAIVED)
                && !scope.method().isIndependent())
        .filter(it -> it.kind() == Kind.OUTSIDE || (it.is(Trait.STREAM) && it.place().isShared()))
        .map(effect -> "it " + effect.trace().offence() + ", which is input or output")
        .findFirst();
  }

  private Optional<List<Effect>> clash(
      int earlier,
      int later,
      @Nullable Loop loop,
      BiPredicate<Touch, Touch> excused,
      boolean bothFork) {

    for (Effect second : scope.evaluation().effects(later)) {
      if ((loop != null && scope.isMadeAnew(later, second, loop))
          || (second.place().isScratch() && bothFork)) {
        continue;
      }
      for (Effect first : scope.effectsOn(earlier, second.part()).toList()) {
        Touch one = new Touch(earlier, first);
        Touch other = new Touch(later, second);
        boolean isBlind = changesAnything(one, bothFork) || changesAnything(other, bothFork);
        if (clashes(first, second, isBlind) && !excused.test(one, other)) {
          return Optional.of(List.of(first, second));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Nothing is promised of unseen code that is called for its effect. Within sibling calls, {@link
   * CallbackRule} judges it.
   */
  private boolean changesAnything(Touch touch, boolean bothFork) {
    return touch.effect().kind() == Kind.CALLBACK
        && (bothFork || !scope.forks().contains(touch.index()));
  }

  private boolean clashes(Effect one, Effect other, boolean isBlind) {
    if (one.is(Trait.VOUCHED) && other.is(Trait.VOUCHED) && !one.part().equals(Link.ELEMENT)) {
      return false;
    } else if (!one.kind().touchesHeap() || !other.kind().touchesHeap()) {
      return one.kind() == other.kind()
          && (one.kind() == Kind.OUTSIDE || one.kind() == Kind.THREAD);
    } else if (!(one.kind().modifies() || other.kind().modifies())
        || (one.kind() == Kind.ADD && other.kind() == Kind.ADD)) {
      return false;
    } else if (one.place().isScratch()) {
      return one.access().scratchField().equals(other.access().scratchField())
          && scratch.isHeldBetweenSteps(scope.method(), one.access().scratchField().orElseThrow());
    } else if (!one.place().isShared() || !other.place().isShared()) {
      return one.place().root().equals(other.place().root());
    }
    return (one.part().isField() && one.part().equals(other.part()))
        || (one.kind() == Kind.CALLBACK && other.kind() == Kind.CALLBACK)
        || isBlind
        || aliases.mayBeSame(one.place(), other.place());
  }

  /** The author's word for the calls covers effects between them, but no value that flows on. */
  private boolean isWaived(Touch step) {
    return scope.method().isIndependent()
        && step.effect().place().isShared()
        && scope.body().users(step.index()).isEmpty()
        && scope.evaluation().effects(step.index()).stream()
            .noneMatch(effect -> effect.kind() == Kind.WRITE && effect.place().isShared());
  }

  private static String describe(Effect subject, String other, Effect itsEffect) {
    return "it " + subject.trace().offence() + ", and " + other + " " + itsEffect.trace().offence();
  }
}
