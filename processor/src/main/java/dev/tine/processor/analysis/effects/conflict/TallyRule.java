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
        .filter(
            write ->
                write.is(Access.Trait.UPDATE)
                    && calls.share(write)
                    && calls.agreeOn(write.choice().positions()));
  }

  @Override
  public String harm() {
    return "adding to an element that the data picks, so two calls may pick the same one";
  }

  @Override
  public String remedy() {
    return "Give each call its own array and add the arrays up, or add to an AtomicLongArray";
  }
}
