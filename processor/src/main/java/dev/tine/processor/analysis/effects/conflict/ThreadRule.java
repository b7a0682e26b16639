package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** A {@code ThreadLocal}, or anything else that depends on which thread runs the call. */
final class ThreadRule implements Rule {
  @Override
  public String tag() {
    return "thread";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return calls.effects(Access.Kind.THREAD);
  }

  @Override
  public String harm() {
    return "and a call may run on another thread than its caller's";
  }

  @Override
  public String remedy() {
    return "Read the value once and pass it as an argument, or make a buffer @ThreadLocalScratch";
  }
}
