package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.Table.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes one JDK's scores for a table: the baseline's time, then each other column's speed-up. */
record Markdown(Scores scores, Table table, int jdk) {
  private static final String END = "<!-- end -->";

  /**
   * Replaces what stands between this table's markers. A page without them gets them at its end.
   */
  String into(String page) {
    String marker = "<!-- %s, JDK %d -->".formatted(table.name(), jdk);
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
    List<Row> rows =
        table.rows().stream().filter(row -> !scores.times(jdk, table, row).isEmpty()).toList();
    List<String> columns =
        table.columns().stream()
            .filter(
                column ->
                    rows.stream()
                        .anyMatch(row -> scores.times(jdk, table, row).containsKey(column)))
            .toList();
    StringBuilder text = new StringBuilder(line("JDK " + jdk, columns.stream()));
    text.append(line("---", columns.stream().map(column -> "--:")));
    for (Row row : rows) {
      text.append(line(row.name(), columns.stream().map(column -> cell(row, column))));
    }
    for (String group :
        rows.stream().map(Row::group).filter(name -> !name.isEmpty()).distinct().toList()) {
      List<Row> members = rows.stream().filter(row -> row.group().equals(group)).toList();
      text.append(
          line(
              "**geometric mean, " + group + "**",
              columns.stream().map(column -> mean(members, column))));
    }
    return text.toString();
  }

  private String cell(Row row, String column) {
    Double time = scores.times(jdk, table, row).get(column);
    if (time == null) {
      return "";
    }
    String amount = table.unit().format(time);
    return isBaseline(column) || table.unit() == Table.Unit.BYTES
        ? amount
        : ratio(scores.speedUp(jdk, table, row, column).orElseThrow()) + " (" + amount + ")";
  }

  /** Empty unless every row has the column, since means over different rows do not compare. */
  private String mean(List<Row> members, String column) {
    double[] logarithms =
        members.stream()
            .flatMap(row -> scores.speedUp(jdk, table, row, column).stream())
            .mapToDouble(Math::log)
            .toArray();
    if (isBaseline(column) || logarithms.length < members.size()) {
      return "";
    }
    return "**" + ratio(Math.exp(Arrays.stream(logarithms).average().orElseThrow())) + "**";
  }

  private boolean isBaseline(String column) {
    return column.equals(table.columns().get(0));
  }

  private static String ratio(double value) {
    return String.format(
        Locale.ROOT, value >= 100 ? "%.0fx" : value >= 0.1 ? "%.2fx" : "%.3fx", value);
  }

  private static String line(String first, Stream<String> rest) {
    return rest.collect(Collectors.joining(" | ", "| " + first + " | ", " |\n"));
  }
}
