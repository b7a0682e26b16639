package dev.tine.samples.benchmarks;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The benchmark command's options. */
record Settings(
    Pattern tables,
    Pattern rows,
    Pattern columns,
    int effortPercent,
    int rounds,
    int budgetSeconds,
    boolean resume,
    boolean publish,
    Path project,
    Path output) {
  static final String USAGE =
      """
      Options, each as name=value:
        tables=REGEX     recursions (the default), sizes, huge, crowds, loops, spawn, blocking,
                         cold, build or memory; . for all
        rows=REGEX       only rows whose name contains a match
        columns=REGEX    only columns whose name contains a match, and the baseline
        effort=PERCENT   scales each warm-up and the number of iterations (100)
        rounds=COUNT     measures each row in this many JVMs, and pools their turns (1)
        budget=SECONDS   start no row after this long
        resume=true      pass over rows that the output folder has already
        publish=true     also update the tables and the chart in docs/
        project=FOLDER   Tine's source tree (.)
        output=FOLDER    where scores and reports go (samples/target/benchmarks)
      """;

  /** Throws an {@code IllegalArgumentException} that names the bad option. */
  static Settings parse(String... arguments) {
    Map<String, String> given = new HashMap<>();
    for (String argument : arguments) {
      int equals = argument.indexOf('=');
      if (equals < 1 || !USAGE.contains("  " + argument.substring(0, equals + 1))) {
        throw new IllegalArgumentException("Unknown option: " + argument);
      }
      given.put(argument.substring(0, equals), argument.substring(equals + 1));
    }
    Path project = Path.of(given.getOrDefault("project", "."));
    return new Settings(
        Pattern.compile(given.getOrDefault("tables", WorkloadTables.HEADLINE)),
        Pattern.compile(given.getOrDefault("rows", "")),
        Pattern.compile(given.getOrDefault("columns", "")),
        positive(given, "effort", 100),
        positive(given, "rounds", 1),
        positive(given, "budget", 999_999_999),
        flag(given, "resume"),
        flag(given, "publish"),
        project,
        project
            .resolve(given.getOrDefault("output", "samples/target/benchmarks"))
            .toAbsolutePath());
  }

  /** A count or a duration at the chosen effort, rounded up. */
  int scaled(int usual) {
    return (int) Math.ceil(usual * (effortPercent / 100.0));
  }

  private static int positive(Map<String, String> given, String name, int usual) {
    String value = given.getOrDefault(name, Integer.toString(usual));
    if (!value.matches("[1-9][0-9]{0,8}")) {
      throw new IllegalArgumentException(name + " must be a positive number, but is " + value);
    }
    return Integer.parseInt(value);
  }

  private static boolean flag(Map<String, String> given, String name) {
    String value = given.getOrDefault(name, "false");
    if (!value.matches("true|false")) {
      throw new IllegalArgumentException(name + " must be true or false, but is " + value);
    }
    return value.equals("true");
  }
}
