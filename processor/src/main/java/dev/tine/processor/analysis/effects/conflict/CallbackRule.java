package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** Code that Tine cannot see, called for its effect on an object that the calls share. */
final class CallbackRule implements Rule {
  @Override
  public String tag() {
    return "callback";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return calls
        .effects(Access.Kind.CALLBACK)
        .filter(callback -> Ownership.isContested(calls, callback));
  }

  @Override
  public String harm() {
    return "for its effect, and what that does to an object that the calls share cannot be seen";
  }

  @Override
  public String remedy() {
    return "Return the values, and hand them over after the recursion";
  }
}
