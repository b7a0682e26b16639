package dev.tine.samples.benchmarks;

/**
 * How long JMH measures. The warm-up and each iteration also take at least one whole run. The
 * warm-up must outlast the JIT's work, which on two cores takes one of them from a parallel run.
 */
enum Pace {
  THOROUGH(1_500, 5, 120),
  /** For the hundreds of cells whose runs are short. */
  BRIEF(1_000, 3, 50),
  /** For runs that take about a second. */
  FEW(300, 3, 1),
  /** For runs so long that the JIT's first moments are lost in them. */
  ONCE(0, 1, 1);

  final int warmUpMilliseconds;
  final int iterations;
  final int iterationMilliseconds;

  Pace(int warmUpMilliseconds, int iterations, int iterationMilliseconds) {
    this.warmUpMilliseconds = warmUpMilliseconds;
    this.iterations = iterations;
    this.iterationMilliseconds = iterationMilliseconds;
  }
}
