package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Summary;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Tells the accesses of one callee as effects of the calling instruction. */
final class Retelling {
  /** Runs a method that the callee could not see, as far as the caller knows it. */
  interface Resolver {
    void resolve(Access invoke, Argument receiver, Choice choice);
  }

  private final Evaluation caller;
  private final int site;
  private final Target target;
  private final Binding binding;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Budget budget;
  private final Predicate<Place> isKnown;
  private int told;

  Retelling(
      Evaluation caller,
      int site,
      Target target,
      Binding binding,
      Set<Trait> inherited,
      Budget budget,
      Predicate<Place> isKnown) {
    this.caller = caller;
    this.site = site;
    this.target = target;
    this.binding = binding;
    this.budget = budget;
    this.isKnown = isKnown;
    traits.addAll(inherited);
    if (target.forks()) {
      traits.add(Trait.NESTED);
    }
    if (target.method() != null && target.method().isIndependent()) {
      traits.add(target.forks() ? Trait.WAIVED : Trait.VOUCHED);
    }
  }

  /** Tells the accesses that the callee's summary has gained since the last time. */
  void catchUp() {
    List<Map.Entry<Access, Summary.Cause>> accesses = target.summary().accesses();
    while (told < accesses.size()) {
      tell(accesses.get(told++), (invoke, receiver, choice) -> {});
    }
  }

  void tell(Map.Entry<Access, Summary.Cause> entry, Resolver resolver) {
    Access access = entry.getKey();
    if (access.kind() == Kind.FORK && target.forks()) {
      return;
    }
    for (Trait trait : traits) {
      access = access.with(trait, true);
    }
    Argument reached = binding.reach(access.place());
    Choice choice = binding.operands(access.place().choice());
    budget.spend(1L + reached.places().size());
    for (Place place : reached.places()) {
      boolean isCall = access.kind() == Kind.INVOKE || access.kind() == Kind.CALLBACK;
      boolean isSeen = isCall && isKnown.test(place);
      // A library knows nothing of the user's functions, so its caller looks for those in sight.
      if (access.kind() == Kind.INVOKE
          && (isSeen || (target.method() == null && place.isShared()))) {
        resolver.resolve(access.at(place), reached, choice);
      }
      if (!isSeen && caller.mayHave(place, access.part())) {
        caller.record(site, access.at(place), reached, choice, entry.getValue());
      }
    }
  }
}
