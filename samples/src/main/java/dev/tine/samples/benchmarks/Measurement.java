package dev.tine.samples.benchmarks;

import java.util.List;
import java.util.Map;

/** One row of a table, not yet measured. */
interface Measurement {
  /** Whether the column applies to this row. */
  boolean has(String column);

  /**
   * Measures the columns in turn, once or several times over.
   *
   * @return for each turn, the amounts by column, in the table's unit
   */
  List<Map<String, Double>> take(Settings settings, List<String> columns) throws Exception;
}
