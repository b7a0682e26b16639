package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.Table.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the chosen benchmarks, and writes their tables and the chart. */
public final class Benchmarks {
  private static final int JDK = Runtime.version().feature();

  private final List<Table> tables =
      Stream.of(WorkloadTables.all(), RuntimeTables.all(), ProcessTables.all())
          .flatMap(List::stream)
          .toList();
  private final Settings settings;
  private final Path scoresFile;
  private final Scores scores;

  private Benchmarks(Settings settings) throws IOException {
    this.settings = settings;
    this.scoresFile = Files.createDirectories(settings.output()).resolve("scores.tsv");
    this.scores = Scores.read(scoresFile);
  }

  public static void main(String[] arguments) throws Exception {
    Settings settings;
    try {
      settings = Settings.parse(arguments);
    } catch (IllegalArgumentException misuse) {
      System.err.println(misuse.getMessage() + "\n" + Settings.USAGE);
      System.exit(2);
      return;
    }
    Benchmarks benchmarks = new Benchmarks(settings);
    benchmarks.measure();
    benchmarks.report(settings.output());
    if (settings.publish()) {
      benchmarks.report(settings.project().resolve("docs"));
    }
  }

  private void measure() throws Exception {
    long start = System.nanoTime();
    int chosen = 0;
    for (Table table : tables) {
      for (Row row : table.rows()) {
        if (!settings.tables().matcher(table.name()).find()
            || !settings.rows().matcher(row.name()).find()) {
          continue;
        }
        chosen++;
        if (settings.resume() && !scores.times(JDK, table, row).isEmpty()) {
          continue;
        }
        if (TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) >= settings.budgetSeconds()) {
          System.out.println("The budget is spent. Add resume=true to go on from " + row.name());
          return;
        }
        scores.put(JDK, table, row, measure(table, row));
        scores.write(scoresFile);
      }
    }
    if (chosen == 0) {
      System.out.println("No row matches tables=" + settings.tables() + " rows=" + settings.rows());
    }
  }

  private Map<String, Double> measure(Table table, Row row) throws Exception {
    System.out.print(row.name() + ":");
    List<String> columns =
        table.columns().stream()
            .filter(row.measurement()::has)
            .filter(
                name -> name.equals(table.baseline()) || settings.columns().matcher(name).find())
            .toList();
    List<Map<String, Double>> turns = new ArrayList<>();
    for (int round = 0; round < settings.rounds(); round++) {
      turns.addAll(row.measurement().take(settings, columns));
    }
    Map<String, Double> times = Medians.ofTurns(turns, columns);
    times.forEach(
        (column, time) -> System.out.print("  " + column + " " + table.unit().format(time) + ";"));
    System.out.println();
    return times;
  }

  private void report(Path folder) throws IOException {
    for (Table table : tables) {
      if (scores.jdks(table).isEmpty()) {
        continue;
      }
      boolean headline = table.name().equals(WorkloadTables.HEADLINE);
      Path file = folder.resolve(headline ? "performance.md" : "measurements.md");
      String page = Files.exists(file) ? Files.readString(file) : "";
      Files.writeString(file, new Markdown(scores, table).into(page));
      if (headline) {
        Files.writeString(folder.resolve("performance.svg"), Chart.draw(scores, table));
      }
    }
    System.out.println("The report is in " + folder.normalize());
  }
}
