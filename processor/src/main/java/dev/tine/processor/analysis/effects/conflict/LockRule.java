package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** A lock that the call did not create, which its own caller may hold while it waits for it. */
final class LockRule implements Rule {
  @Override
  public String tag() {
    return "lock";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return calls
        .effects(Access.Kind.LOCK)
        .filter(effect -> effect.place().isShared() || calls.share(effect));
  }

  @Override
  public String harm() {
    return "so a call on another thread would deadlock if its caller held that lock";
  }

  @Override
  public String remedy() {
    return "Take the lock once, outside the recursion, or use a class that has no lock";
  }
}
