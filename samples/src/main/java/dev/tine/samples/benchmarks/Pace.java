package dev.tine.samples.benchmarks;

/**
 * How long JMH measures each variant. Every iteration also takes at least one whole run. The
 * warm-up must outlast the JIT's work, which on two cores takes one of them from a parallel run.
 */
enum Pace {
  THOROUGH(2, 700, 5, 100),
  /** For the many rows whose runs are short. */
  BRIEF(2, 500, 11, 25),
  /** For runs that take seconds. */
  FEW(1, 1, 3, 1),
  /** For runs so long that the JIT's first moments are lost in them. */
  ONCE(0, 1, 1, 1);

  final int warmUps;
  final int warmUpMilliseconds;
  final int iterations;
  final int iterationMilliseconds;

  Pace(int warmUps, int warmUpMilliseconds, int iterations, int iterationMilliseconds) {
    this.warmUps = warmUps;
    this.warmUpMilliseconds = warmUpMilliseconds;
    this.iterations = iterations;
    this.iterationMilliseconds = iterationMilliseconds;
  }
}
