package dev.tine.samples.soak;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;

/** What a soak has counted, and what went wrong. */
final class Findings {
  private static final int MOST_FAULTS = 20;

  /** Annotated calls whose results went into a checked outcome. */
  final LongAdder calls = new LongAdder();

  final LongAdder outcomes = new LongAdder();
  final LongAdder failures = new LongAdder();
  final LongAdder cancels = new LongAdder();
  final LongAdder interrupts = new LongAdder();
  final LongAdder resizes = new LongAdder();
  final LongAdder steals = new LongAdder();
  final LongAdder spares = new LongAdder();
  final List<String> faults = new CopyOnWriteArrayList<>();

  void fault(String description) {
    if (faults.size() < MOST_FAULTS) {
      faults.add(description);
    }
  }

  @Override
  public String toString() {
    return String.format(
        "%,d calls, %,d outcomes (%,d thrown), %,d cancels, %,d interrupts, %,d resizes,"
            + " %,d steals, %,d spares",
        calls.sum(),
        outcomes.sum(),
        failures.sum(),
        cancels.sum(),
        interrupts.sum(),
        resizes.sum(),
        steals.sum(),
        spares.sum());
  }
}
