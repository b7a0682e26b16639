package dev.tine.processor.check.profile;

import java.util.Locale;

/** Speed-up against cores as inline SVG. Both axes double at each line, so ideal is a diagonal. */
final class Chart {
  private static final int DOUBLINGS = Summary.CORES.size();
  private static final int LEFT = 48;
  private static final int BOTTOM = 236;
  private static final int STEP_RIGHT = 62;
  private static final int STEP_UP = 36;

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  static String of(Summary summary) {
    Chart chart = new Chart();
    chart.add("<svg viewBox='0 0 450 280' role='img' aria-label='Expected speed-up by cores'>");
    chart.axes();
    chart.curve(summary);
    chart.add("</svg>");
    return chart.svg.toString();
  }

  private void axes() {
    int most = 1 << DOUBLINGS;
    for (int value = 1; value <= most; value *= 2) {
      add("<path class='grid' d='M%.0f %.0fH%.0f'/>", x(1), y(value), x(most));
      label(x(1) - 8, y(value) + 4, "end", value + "&#215;");
      label(x(value), y(1) + 18, "middle", Integer.toString(value));
    }
    label(x(Math.sqrt(most)), y(1) + 36, "middle", "cores (dashed: ideal speed-up)");
    add("<path class='ideal' d='M%.0f %.0fL%.0f %.0f'/>", x(1), y(1), x(most), y(most));
  }

  private void curve(Summary summary) {
    double before = 1;
    for (int cores : Summary.CORES) {
      double speedUp = summary.speedUp(cores);
      add(
          "<path class='expected' d='M%.1f %.1fL%.1f %.1f'/>",
          x(cores / 2.0), y(before), x(cores), y(speedUp));
      add("<circle cx='%.1f' cy='%.1f' r='3'/>", x(cores), y(speedUp));
      // Near the axis there is no room under the point.
      double shift = speedUp < 1.5 ? -7 : 15;
      label(x(cores) + 8, y(speedUp) + shift, "middle", Summary.number(speedUp));
      before = speedUp;
    }
  }

  private void label(double x, double y, String anchor, String text) {
    add("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, y, anchor, text);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  private static double x(double cores) {
    return LEFT + STEP_RIGHT * Math.log(cores) / Math.log(2);
  }

  private static double y(double speedUp) {
    return BOTTOM - STEP_UP * Math.log(speedUp) / Math.log(2);
  }
}
