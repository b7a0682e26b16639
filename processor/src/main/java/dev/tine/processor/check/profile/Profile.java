package dev.tine.processor.check.profile;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The totals of every measured call, from all threads. */
final class Profile {
  static final Profile OF_THIS_JVM = new Profile();

  private static final int MOST_LINES = 8;
  private static final double LEAST_SHARE = 0.01;

  static {
    Reports.writeAtExit(OF_THIS_JVM::summaries);
  }

  private static final class Totals {
    private final Path span = new Path();
    private long calls;
  }

  private final Map<String, Totals> byName = new HashMap<>();

  synchronized void add(String name, Path path) {
    Totals totals = byName.computeIfAbsent(name, absent -> new Totals());
    totals.calls++;

    totals.span.addAll(path);
  }

  /** The most work first. */
  synchronized List<Summary> summaries() {
    return byName.entrySet().stream()
        .filter(entry -> entry.getValue().span.length() > 0)
        .map(entry -> summary(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparingLong(Summary::work).reversed().thenComparing(Summary::name))
        .toList();
  }

  private static Summary summary(String name, Totals totals) {
    long span = totals.span.length();
    Map<String, Double> shares = new HashMap<>();
    totals.span.forEach((site, steps) -> shares.put(site, (double) steps / span));
    List<Summary.Line> lines =
        shares.entrySet().stream()
            .filter(entry -> entry.getValue() >= LEAST_SHARE)
            .map(entry -> new Summary.Line(entry.getKey(), entry.getValue()))
            .sorted(
                Comparator.comparingDouble(Summary.Line::share)
                    .reversed()
                    .thenComparing(Summary.Line::site))
            .limit(MOST_LINES)
            .toList();
    List<Long> times =
        IntStream.rangeClosed(0, Times.DOUBLINGS)
            .mapToObj(doublings -> totals.span.times.on(doublings, span))
            .toList();
    return new Summary(name, totals.calls, span, times, lines);
  }
}
