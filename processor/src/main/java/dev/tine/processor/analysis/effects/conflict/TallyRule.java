package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** An update of an element that data picks, as in a histogram: any call may pick any element. */
final class TallyRule implements Rule {
  @Override
  public String tag() {
    return "tally";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return calls
        .effects(Access.Kind.WRITE)
        .filter(write ->
            calls.mayAgreeOn(write.choice().positions())
                && calls.share(write)
                && (isReadBack(calls, write) || !calls.agreeOn(write.choice().positions())));
  }

  /**
   * An update, or a table that any call reads anywhere. A mere scatter is left to the author's
   * promise.
   */
  private static boolean isReadBack(Siblings calls, Effect write) {
    return write.is(Access.Trait.UPDATE)
        || calls
            .meeting(write)
            .anyMatch(other ->
                other.kind() == Access.Kind.READ && calls.agreeOn(other.choice().positions()));
  }

  @Override
  public String harm() {
    return "where the data picks the element, so two calls may pick the same one";
  }

  @Override
  public String remedy() {
    return "Give each call its own array and add the arrays up, or add to an AtomicLongArray";
  }
}
