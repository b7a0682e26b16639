package dev.tine.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.tine.samples.benchmarks.jmh.TurnsBenchmark;
import dev.tine.samples.benchmarks.jmh.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.runner.RunnerException;

/** A row whose columns are variants of a {@link TurnsBenchmark}, and so share one JVM. */
record Turns(JmhRun run, Map<String, Variant> variants) implements Measurement {
  @Override
  public boolean has(String column) {
    return variants.containsKey(column);
  }

  @Override
  public List<Map<String, Double>> take(Settings settings, List<String> columns)
      throws RunnerException {
    String names =
        columns.stream()
            .map(column -> Objects.requireNonNull(variants.get(column)).name())
            .collect(joining(","));
    double[] iterations = run.iterations(settings, columns.size(), Map.of("variants", names));
    List<Map<String, Double>> turns = new ArrayList<>();
    for (int next = 0; next < iterations.length; ) {
      Map<String, Double> turn = new HashMap<>();
      for (String column : columns) {
        turn.put(column, iterations[next++]);
      }
      turns.add(turn);
    }
    return turns;
  }
}
