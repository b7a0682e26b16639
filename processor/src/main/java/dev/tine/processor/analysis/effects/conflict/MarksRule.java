package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** Marks that stop a second visit. They are there because the calls meet. */
final class MarksRule implements Rule {
  @Override
  public String tag() {
    return "visited-marks";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return VisitMarks.sharedBy(calls, mark -> !mark.followsCall());
  }

  @Override
  public String harm() {
    return "a mark that is tested before going on, so two calls may both pass the test";
  }

  @Override
  public String remedy() {
    return "Give each call its own copy of the marks, or drop them if no place is reached twice";
  }
}
