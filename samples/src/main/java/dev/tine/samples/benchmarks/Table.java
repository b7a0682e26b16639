package dev.tine.samples.benchmarks;

import dev.tine.samples.harness.Times;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What to measure for one table.
 *
 * @param rival the column, other than the baseline, that Tine is chiefly compared with
 */
record Table(String name, Unit unit, List<String> columns, Optional<String> rival, List<Row> rows) {
  static final String TINE = "Tine";

  enum Unit {
    NANOSECONDS,
    BYTES;

    String format(double amount) {
      return this == BYTES
          ? String.format(Locale.ROOT, "%.2f MiB", amount / (1 << 20))
          : Times.format(amount);
    }
  }

  Table(String name, List<String> columns, List<Row> rows) {
    this(name, Unit.NANOSECONDS, columns, Optional.empty(), rows);
  }

  Table(String name, List<String> columns, String rival, List<Row> rows) {
    this(name, Unit.NANOSECONDS, columns, Optional.of(rival), rows);
  }

  String baseline() {
    return columns.get(0);
  }

  List<String> groups() {
    return rows.stream().map(Row::group).filter(group -> !group.isEmpty()).distinct().toList();
  }

  /**
   * Measurements that are compared with each other, and so are always taken together.
   *
   * @param group rows of one group get a geometric mean; empty for none
   */
  record Row(String name, String group, Measurement measurement) {}

  /** Makes a row with a cell for each column. */
  static Row row(String name, List<String> columns, Cells.Cell... cells) {
    return new Row(name, "", new Cells(columns, List.of(cells)));
  }
}
