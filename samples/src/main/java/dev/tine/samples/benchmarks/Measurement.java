package dev.tine.samples.benchmarks;

import java.util.Arrays;

/** One cell of a table, not yet measured. */
interface Measurement {
  /**
   * What a measurement found.
   *
   * @param amount in its table's unit
   * @param answer stands for what the code computed, and must be the same throughout a row
   */
  record Score(double amount, String answer) {}

  Score take(Settings settings) throws Exception;

  static double median(double... values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
