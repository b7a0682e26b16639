package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** Input or output, other than on a stream that was made for one call. */
final class InputOutputRule implements Rule {
  @Override
  public String tag() {
    return "io";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return calls
        .effects()
        .filter(effect ->
            effect.kind() == Kind.OUTSIDE
                || (effect.is(Trait.STREAM) && (effect.place().isShared() || calls.share(effect))));
  }

  @Override
  public String harm() {
    return "so input and output would happen in any order";
  }

  @Override
  public String remedy() {
    return "Return the text or data, and write it after the recursion";
  }
}
