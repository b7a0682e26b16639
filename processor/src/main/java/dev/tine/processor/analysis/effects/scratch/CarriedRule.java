package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Trace;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Data left in scratch for an annotated call, by one, or across one. */
final class CarriedRule {
  private CarriedRule() {}

  /** Finds the reads of stale scratch in one method. */
  static Stream<Finding> findings(Method method, Flow flow) {
    List<Trace> reads = new ArrayList<>(flow.readsAfterForks());
    Use whole = flow.whole();
    if (method.isSpawnable()
        && (flow.slot().isWhole() || flow.slot().isTotal())
        && whole.read() != null
        && !whole.cleans()) {
      reads.add(whole.read());
    }
    return reads.stream().map(read -> finding(flow.slot().field(), read));
  }

  private static Finding finding(Link field, Trace read) {
    return ScratchChecks.error(
        "scratch-carried",
        read,
        "The scratch field %s is used here before it is written, but in or after a @Spawnable call it"
                .formatted(field.name())
            + " holds some thread's leftovers."
            + read.listed()
            + "\nWrite or clear it first. Keep what must last in a local variable or an argument,"
            + " and return a total instead of adding to scratch.");
  }
}
