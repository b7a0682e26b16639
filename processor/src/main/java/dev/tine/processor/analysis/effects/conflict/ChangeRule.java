package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.library.Library;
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
    return calls
        .effects()
        .filter(effect ->
            switch (effect.kind()) {
              case CHANGE -> Ownership.isContested(calls, effect);
              case ADD -> calls.meeting(effect).anyMatch(other -> other.kind() != Access.Kind.ADD);
              case READ ->
                  !effect.part().isField()
                      && calls.scope().isMadeBy(effect.place(), Library::makesAccessOrdered)
                      && calls.share(effect);
              default -> false;
            });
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
