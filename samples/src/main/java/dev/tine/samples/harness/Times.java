package dev.tine.samples.harness;

import java.util.List;
import java.util.Locale;

/** Writes durations for people. */
public final class Times {
  private static final List<String> UNITS = List.of("ns", "us", "ms", "s");

  private Times() {}

  /** Gives about three significant digits, as in {@code 41.2 ms}. */
  public static String format(double nanoseconds) {
    double amount = nanoseconds;
    int unit = 0;
    while (amount >= 999.5 && unit < UNITS.size() - 1) {
      amount /= 1000;
      unit++;
    }
    int decimals = amount >= 99.95 ? 0 : amount >= 9.995 ? 1 : 2;
    return String.format(Locale.ROOT, "%." + decimals + "f %s", amount, UNITS.get(unit));
  }
}
