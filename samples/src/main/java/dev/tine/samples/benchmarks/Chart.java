package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.Table.Row;
import java.util.List;
import java.util.Locale;

/** Draws the headline table as SVG: a dot for each speed-up, on a logarithmic axis for each JDK. */
final class Chart {
  private record Series(String column, String title, String colour, int radius) {}

  /** In drawing order. The radii shrink, so that a dot never hides another. */
  private static final List<Series> SERIES =
      List.of(
          new Series(WorkloadTables.BEST_CUTOFF, "RecursiveTask, best cutoff", "#e69f00", 8),
          new Series(WorkloadTables.NO_CUTOFF, "RecursiveTask, no cutoff", "#999999", 6),
          new Series(Table.TINE, "Tine, all cores", "#0050a0", 5),
          new Series(WorkloadTables.ONE_WORKER, "Tine, one worker", "#56b4e9", 3));

  private static final int LEAST_POWER = -5;
  private static final int GREATEST_POWER = 4;
  private static final int OCTAVE = 38;
  private static final int PANEL = (GREATEST_POWER - LEAST_POWER + 1) * OCTAVE;
  private static final int LEFT = 250;
  private static final int TOP = 90;
  private static final int ROW = 24;

  private final StringBuilder svg = new StringBuilder();
  private final Scores scores;
  private final Table table;
  private final int bottom;

  private Chart(Scores scores, Table table) {
    this.scores = scores;
    this.table = table;
    this.bottom = TOP + table.rows().size() * ROW;
  }

  static String draw(Scores scores, Table table) {
    return new Chart(scores, table).page();
  }

  private String page() {
    List<Integer> jdks = scores.jdks(table);
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'"
            + " font-size='12'>",
        Math.max(800, LEFT + jdks.size() * PANEL), bottom + 24);
    add("<rect width='100%%' height='100%%' fill='white'/>");
    text(
        10,
        20,
        "start",
        "Speed-up over plain Java, on a logarithmic scale. Further right is faster.");
    for (int i = 0; i < SERIES.size(); i++) {
      dot(18 + i * 200, 42, SERIES.get(i));
      text(32 + i * 200, 46, "start", SERIES.get(i).title());
    }
    for (int i = 0; i < table.rows().size(); i++) {
      text(LEFT - 16, TOP + i * ROW + 4, "end", table.rows().get(i).name());
    }
    for (int i = 0; i < jdks.size(); i++) {
      panel(jdks.get(i), LEFT + i * PANEL);
    }
    return svg + "</svg>\n";
  }

  private void panel(int jdk, int left) {
    text(left + (PANEL - OCTAVE) / 2, TOP - 20, "middle", "JDK " + jdk);
    for (int power = LEAST_POWER; power <= GREATEST_POWER; power++) {
      int x = left + (power - LEAST_POWER) * OCTAVE;
      add(
          "<path d='M%d %dV%d' stroke='%s'/>",
          x, TOP - 12, bottom - 8, power == 0 ? "black" : "#e4e4e4");
      text(x, bottom + 8, "middle", power < 0 ? "1/" + (1 << -power) : (1 << power) + "x");
    }
    for (int i = 0; i < table.rows().size(); i++) {
      Row row = table.rows().get(i);
      int y = TOP + i * ROW;
      add("<path d='M%d %dh%d' stroke='#e4e4e4'/>", left, y, PANEL - OCTAVE);
      for (Series series : SERIES) {
        scores
            .speedUp(jdk, table, row, series.column(), table.baseline())
            .ifPresent(speedUp -> dot(left + offset(speedUp), y, series));
      }
    }
  }

  /** A speed-up beyond the axis stands just off its end. */
  private static int offset(double speedUp) {
    double power = Math.log(speedUp) / Math.log(2);
    double shown = Math.max(LEAST_POWER - 0.2, Math.min(GREATEST_POWER + 0.2, power));
    return (int) Math.round((shown - LEAST_POWER) * OCTAVE);
  }

  private void dot(int x, int y, Series series) {
    add("<circle cx='%d' cy='%d' r='%d' fill='%s'/>", x, y, series.radius(), series.colour());
  }

  private void text(int x, int y, String anchor, String words) {
    String escaped = words.replace("&", "&amp;").replace("<", "&lt;");
    add("<text x='%d' y='%d' text-anchor='%s'>%s</text>", x, y, anchor, escaped);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
