package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.Table.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a table's scores: the baseline's time, then each other column's speed-up over it. */
record Markdown(Scores scores, Table table) {
  private static final String END = "<!-- end -->";

  /** A column of ratios: how many times as fast {@code cell} is as {@code against}. */
  private record Column(String title, String cell, String against) {}

  /**
   * Replaces what stands between this table's markers. A page without them gets them at its end.
   */
  String into(String page) {
    String marker = "<!-- " + table.name() + " -->";
    String block = marker + "\n" + render() + END;
    int start = page.indexOf(marker);
    if (start < 0) {
      return page + "\n" + block + "\n";
    }
    return page.substring(0, start)
        + block
        + page.substring(page.indexOf(END, start) + END.length());
  }

  String render() {
    StringBuilder text = new StringBuilder(line("", "JDK", Column::title));
    text.append(line("---", "--:", column -> "--:"));
    for (Row row : table.rows()) {
      for (int jdk : scores.jdks(table)) {
        if (!scores.times(jdk, table, row).isEmpty()) {
          text.append(line(row.name(), "" + jdk, column -> cell(jdk, row, column)));
        }
      }
    }
    for (String group : table.groups()) {
      for (int jdk : scores.jdks(table)) {
        String name = "**geometric mean, " + group + "**";
        text.append(line(name, "" + jdk, column -> mean(jdk, group, column)));
      }
    }
    return text.toString();
  }

  private List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    table.columns().forEach(name -> columns.add(new Column(name, name, table.baseline())));
    table
        .rival()
        .ifPresent(rival -> columns.add(new Column("Tine over " + rival, Table.TINE, rival)));
    return columns;
  }

  private String cell(int jdk, Row row, Column column) {
    Double time = scores.times(jdk, table, row).get(column.cell());
    if (time == null) {
      return "";
    }
    String amount = table.unit().format(time);
    if (column.cell().equals(column.against()) || table.unit() == Table.Unit.BYTES) {
      return amount;
    }
    String detail = column.against().equals(table.baseline()) ? " (" + amount + ")" : "";
    return scores
        .speedUp(jdk, table, row, column.cell(), column.against())
        .map(speedUp -> ratio(speedUp) + detail)
        .orElse("");
  }

  /** Empty unless every row has the column, since means over different rows do not compare. */
  private String mean(int jdk, String group, Column column) {
    List<Row> members = table.rows().stream().filter(row -> row.group().equals(group)).toList();
    double[] logarithms =
        members.stream()
            .flatMap(
                row -> scores.speedUp(jdk, table, row, column.cell(), column.against()).stream())
            .mapToDouble(Math::log)
            .toArray();
    if (column.cell().equals(column.against()) || logarithms.length < members.size()) {
      return "";
    }
    return "**" + ratio(Math.exp(Arrays.stream(logarithms).average().orElseThrow())) + "**";
  }

  private static String ratio(double value) {
    return String.format(
        Locale.ROOT, value >= 100 ? "%.0fx" : value >= 0.1 ? "%.2fx" : "%.3fx", value);
  }

  private String line(String name, String jdk, Function<Column, String> cell) {
    return Stream.concat(Stream.of(name, jdk), columns().stream().map(cell))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
