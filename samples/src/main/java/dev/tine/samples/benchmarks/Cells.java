package dev.tine.samples.benchmarks;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A row whose cells each need processes of their own. They are in the order of the columns. */
record Cells(List<String> names, List<Cell> cells) implements Measurement {
  /**
   * What a cell found.
   *
   * @param answer stands for what the code computed, and must be the same throughout a row
   */
  record Score(double amount, String answer) {}

  interface Cell {
    Score take(Settings settings) throws Exception;
  }

  @Override
  public boolean has(String column) {
    return names.contains(column);
  }

  @Override
  public List<Map<String, Double>> take(Settings settings, List<String> columns) throws Exception {
    Map<String, Double> turn = new HashMap<>();
    Set<String> answers = new HashSet<>();
    for (String column : columns) {
      Score score = cells.get(names.indexOf(column)).take(settings);
      answers.add(score.answer());
      if (answers.size() > 1) {
        throw new IllegalStateException(column + " gave another result than the baseline");
      }
      turn.put(column, score.amount());
    }
    return List.of(turn);
  }
}
