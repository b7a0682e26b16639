package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.library.Library;
import dev.tine.processor.analysis.effects.model.Access.Kind;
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
        .effects()
        .filter(
            effect -> effect.kind() == Kind.LOCK || isOnLockingCollection(calls.scope(), effect))
        .filter(effect -> effect.place().isShared() || calls.share(effect));
  }

  /** A field or parameter of type {@code List} or {@code Map} may hold a collection that locks. */
  private static boolean isOnLockingCollection(Scope scope, Effect effect) {
    return effect.kind() == Kind.READ
        && !effect.part().isField()
        && scope.isMadeBy(effect.place(), Library::makesLocking);
  }

  @Override
  public String harm() {
    return "and so needs a lock that it did not make. On another thread it would deadlock if its"
        + " caller held that lock";
  }

  @Override
  public String remedy() {
    return "Take the lock once, outside the recursion, or use a class that has no lock";
  }
}
