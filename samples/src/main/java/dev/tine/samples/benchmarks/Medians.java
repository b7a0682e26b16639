package dev.tine.samples.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Sums up measurements in a way that a slow spell of the machine hardly moves. */
final class Medians {
  private Medians() {}

  static double of(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /**
   * One amount for each column. Its ratio to the first column's is the median of the ratios within
   * each turn.
   */
  static Map<String, Double> ofTurns(List<Map<String, Double>> turns, List<String> columns) {
    ToDoubleFunction<Map<String, Double>> baseline =
        turn -> requireNonNull(turn.get(columns.get(0)));
    double usual = of(turns.stream().mapToDouble(baseline));
    Map<String, Double> amounts = new LinkedHashMap<>();
    for (String column : columns) {
      ToDoubleFunction<Map<String, Double>> scaled =
          turn -> {
            double base = baseline.applyAsDouble(turn);
            return requireNonNull(turn.get(column)) * (base == 0 ? 1 : usual / base);
          };
      amounts.put(column, of(turns.stream().mapToDouble(scaled)));
    }
    return amounts;
  }
}
