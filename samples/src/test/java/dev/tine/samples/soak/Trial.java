package dev.tine.samples.soak;

import java.util.SplittableRandom;
import java.util.function.LongSupplier;

/** One random tree, and the comparison of Tine's outcome for it with plain Java's. */
record Trial(Shape shape, long seed, int size, Findings findings) {
  /** A value, or the seed of the node that threw. */
  record Outcome(long value, boolean thrown) {
    static Outcome of(LongSupplier work) {
      try {
        return new Outcome(work.getAsLong(), false);
      } catch (Planted failure) {
        return new Outcome(failure.seed, true);
      }
    }
  }

  /** Sizes are spread evenly over their magnitudes, up to 2^17 leaves. */
  static Trial random(SplittableRandom random, Findings findings) {
    int size = 1 + random.nextInt(2 << random.nextInt(17));
    return new Trial(Shape.random(random, size), random.nextLong(), size, findings);
  }

  Outcome run() {
    return Outcome.of(() -> new Evaluation(shape, findings).run(seed, size));
  }

  void check(Outcome actual) {
    Oracle oracle = new Oracle(shape);
    Outcome expected = Outcome.of(() -> oracle.value(seed, size));
    if (!actual.equals(expected)) {
      findings.fault(
          "%s, seed %d, size %d: %s, but plain Java gives %s"
              .formatted(shape, seed, size, actual, expected));
    }
    findings.calls.add(oracle.calls);
    findings.outcomes.increment();
    findings.failures.add(expected.thrown() ? 1 : 0);
  }
}
