package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/**
 * Both calls write one field or element: they agree on every argument that its place is computed
 * from. That covers a counter, {@code best[0]}, and two calls with the same range.
 */
final class SamePlaceRule implements Rule {
  @Override
  public String tag() {
    return "shared-write";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return calls
        .effects(Kind.WRITE)
        .filter(write ->
            isMet(calls, write)
                || climbs(calls, write)
                || Ownership.isHeldInCommon(calls.scope(), write));
  }

  private static boolean isMet(Siblings calls, Effect write) {
    return calls.agreeOn(write.chosenBy()) && calls.meeting(write).findAny().isPresent();
  }

  /** Different children have one parent, and one outer instance. */
  private static boolean climbs(Siblings calls, Effect write) {
    return write.place().isShared()
        && write.chosenBy() == 0
        && !write.below().isEmpty()
        && calls.scope().leadsOut(write.below().get(0))
        && (calls.scope().leadsToOwner(write.below().get(0)) || write.is(Access.Trait.UPDATE));
  }

  @Override
  public String harm() {
    return "and two of the calls would use that same place";
  }

  @Override
  public String remedy() {
    return "Return the value and fold it, put Tine.sync() between calls that must follow one"
        + " another, or make a buffer @ThreadLocalScratch";
  }
}
