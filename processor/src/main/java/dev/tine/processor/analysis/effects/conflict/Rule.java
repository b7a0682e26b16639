package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** One kind of conflict between two calls. */
interface Rule {
  /** The name that errors show in brackets, and under which the manual explains them. */
  String tag();

  /** The earlier call's effects that break the rule. */
  Stream<Effect> offenders(Siblings calls);

  /** Finishes the sentence "Calls to f would overlap, but g writes x, ...". */
  String harm();

  String remedy();
}
