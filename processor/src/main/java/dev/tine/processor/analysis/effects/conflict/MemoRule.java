package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.stream.Stream;

/** A table that calls fill as they go. It is there because they come to the same arguments. */
final class MemoRule implements Rule {
  @Override
  public String tag() {
    return "memo";
  }

  @Override
  public Stream<Effect> offenders(Siblings calls) {
    return Stream.concat(
        VisitMarks.sharedBy(calls, VisitMarks.Mark::followsCall),
        calls
            .effects(Access.Kind.WRITE)
            .filter(write -> calls.share(write) && new Shifts(calls).meetOn(write.chosenBy())));
  }

  @Override
  public String harm() {
    return "and calls further down come to the same place, as with a memo table";
  }

  @Override
  public String remedy() {
    return "Drop the table, or fill it level by level in a loop";
  }
}
