package dev.tine.samples.benchmarks;

import dev.tine.samples.harness.Times;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What to measure for one table. The first column is the baseline of each row's ratios. */
record Table(String name, Unit unit, List<String> columns, List<Row> rows) {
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
    this(name, Unit.NANOSECONDS, columns, rows);
  }

  /**
   * Measurements that are compared with each other, and so are always taken together.
   *
   * @param group rows of one group get a geometric mean; empty for none
   * @param cells by column; a column that does not apply is absent
   */
  record Row(String name, String group, Map<String, Measurement> cells) {}

  /** Makes a row with a cell for each column. */
  static Row row(String name, List<String> columns, Measurement... cells) {
    Map<String, Measurement> byColumn = new HashMap<>();
    for (int i = 0; i < cells.length; i++) {
      byColumn.put(columns.get(i), cells[i]);
    }
    return new Row(name, "", byColumn);
  }
}
