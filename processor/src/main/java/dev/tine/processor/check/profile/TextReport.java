package dev.tine.processor.check.profile;

import java.util.ArrayList;
import java.util.List;

/** The profile as a table for a terminal, followed by each critical path. */
final class TextReport {
  private TextReport() {}

  static String of(List<Summary> summaries) {
    List<List<String>> rows = rows(summaries);
    StringBuilder text = new StringBuilder("Tine profile: the speed-up to expect, by cores\n");
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        String cell = row.get(column);
        String padding = " ".repeat(width(rows, column) - cell.length());
        text.append(column == 0 ? cell + padding : "  " + padding + cell);
      }
      text.append('\n');
    }
    for (Summary summary : summaries) {
      text.append("\nCritical path of ").append(summary.name()).append('\n');
      for (Summary.Line line : summary.criticalPath()) {
        text.append(String.format("%6s  %s\n", Summary.percent(line.share()), line.site()));
      }
    }
    return text.toString();
  }

  /** The heading, then one row for each summary. */
  static List<List<String>> rows(List<Summary> summaries) {
    List<String> heading =
        new ArrayList<>(List.of("method", "calls", "work", "span", "parallelism"));
    Summary.CORES.forEach(cores -> heading.add(cores.toString()));
    List<List<String>> rows = new ArrayList<>(List.of(heading));
    for (Summary summary : summaries) {
      List<String> row = new ArrayList<>();
      row.add(summary.name());
      row.add(Long.toString(summary.calls()));
      row.add(Summary.time(summary.work()));
      row.add(Summary.time(summary.span()));
      row.add(Summary.number(summary.parallelism()));
      Summary.CORES.forEach(cores -> row.add(Summary.number(summary.speedUp(cores))));
      rows.add(row);
    }
    return rows;
  }

  private static int width(List<List<String>> rows, int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
  }
}
