package dev.tine.samples.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Times in nanoseconds, kept in a tab-separated file so that one report can cover several runs. */
final class Scores {
  private record Key(int jdk, String table, String row) {}

  private final Map<Key, Map<String, Double>> rows = new LinkedHashMap<>();

  static Scores read(Path file) throws IOException {
    Scores scores = new Scores();
    for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      String[] fields = line.split("\t", -1);
      scores
          .rows
          .computeIfAbsent(
              new Key(Integer.parseInt(fields[0]), fields[1], fields[2]),
              key -> new LinkedHashMap<>())
          .put(fields[3], Double.parseDouble(fields[4]));
    }
    return scores;
  }

  void write(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    rows.forEach((key, times) ->
        times.forEach((column, time) ->
            lines.add(
                String.join("\t", "" + key.jdk(), key.table(), key.row(), column, "" + time))));
    Files.write(file, lines);
  }

  /** Replaces the whole row, so that a ratio never mixes two runs. */
  void put(int jdk, Table table, Table.Row row, Map<String, Double> times) {
    rows.put(new Key(jdk, table.name(), row.name()), times);
  }

  /** The row's times by column, which are none if it was not measured. */
  Map<String, Double> times(int jdk, Table table, Table.Row row) {
    return rows.getOrDefault(new Key(jdk, table.name(), row.name()), Map.of());
  }

  /** How many times as fast one cell of a row is as another. */
  Optional<Double> speedUp(int jdk, Table table, Table.Row row, String column, String against) {
    Map<String, Double> times = times(jdk, table, row);
    Double baseline = times.get(against);
    Double time = times.get(column);
    return baseline == null || time == null ? Optional.empty() : Optional.of(baseline / time);
  }

  List<Integer> jdks(Table table) {
    return rows.keySet().stream()
        .filter(key -> key.table().equals(table.name()))
        .map(Key::jdk)
        .distinct()
        .sorted()
        .toList();
  }
}
