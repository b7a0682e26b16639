package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** A change to a collection, builder or generator that was not made for the call. */
final class ChangeRule implements Rule {
  @Override
  public String tag() {
    return "shared-change";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return Stream.concat(
        calls.effects(Access.Kind.CHANGE).filter(change -> Ownership.isContested(calls, change)),
        calls
            .effects(Access.Kind.ADD)
            .filter(add -> calls.meeting(add).anyMatch(other -> other.kind() != Access.Kind.ADD)));
  }

  @Override
  public String harm() {
    return "which changes an object that the call did not create and that others use";
  }

  @Override
  public String remedy() {
    return "Return the values and fold them after the calls, give each call an object of its own"
        + " (a copy, or rng.split()), or make a buffer @ThreadLocalScratch";
  }
}
