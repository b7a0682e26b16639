package dev.tine.processor.check.profile;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * What the outermost calls of one method or loop add up to, in steps.
 *
 * @param times on one core, and then on each number of {@link #CORES}
 * @param criticalPath the lines that make up the span, the largest share first
 */
record Summary(String name, long calls, long span, List<Long> times, List<Line> criticalPath) {
  static final List<Integer> CORES =
      IntStream.rangeClosed(1, Times.DOUBLINGS).mapToObj(doublings -> 1 << doublings).toList();

  record Line(String site, double share) {}

  long work() {
    return times.get(0);
  }

  double parallelism() {
    return (double) work() / span;
  }

  double speedUp(int cores) {
    return (double) work() / times.get(CORES.indexOf(cores) + 1);
  }

  static String time(long steps) {
    double nanos = (double) steps / Meter.STEPS_PER_NANOSECOND;
    if (nanos < 1e3) {
      return number(nanos) + " ns";
    }
    if (nanos < 1e6) {
      return number(nanos / 1e3) + " us";
    }
    return nanos < 1e9 ? number(nanos / 1e6) + " ms" : number(nanos / 1e9) + " s";
  }

  static String number(double value) {
    return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%,.0f", value);
  }

  static String percent(double share) {
    return Math.round(100 * share) + "%";
  }
}
