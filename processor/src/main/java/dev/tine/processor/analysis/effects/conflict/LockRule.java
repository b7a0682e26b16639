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
        .filter(effect -> effect.kind() == Kind.LOCK || isOnLockingField(calls.scope(), effect))
        .filter(effect -> effect.place().isShared() || calls.share(effect));
  }

  /** A field of type {@code List} or {@code Map} may hold a collection that locks. */
  private static boolean isOnLockingField(Scope scope, Effect effect) {
    return effect.kind() == Kind.READ
        && effect.place().field().stream()
            .filter(field -> field.descriptor().startsWith("Ljava/util/"))
            .flatMap(field -> scope.assignments(field).stream())
            .anyMatch(
                put ->
                    put.value().producer() >= 0
                        && Library.makesLocking(put.body().instruction(put.value().producer())));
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
