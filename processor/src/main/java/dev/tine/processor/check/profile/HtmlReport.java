package dev.tine.processor.check.profile;

import java.util.List;

/** The profile as one page that loads nothing and runs no script. */
final class HtmlReport {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Tine profile</title>
      <style>
      :root { color-scheme: light dark; --line: #2f7ed8; --faint: #8884; }
      body { font: 15px/1.5 system-ui, sans-serif; max-width: 66rem; margin: 2rem auto; padding: 0 1rem; }
      h2 { font-size: 1.1rem; margin: 2.5rem 0 .5rem; overflow-wrap: anywhere; }
      table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
      th, td { padding: .3rem .6rem; text-align: right; border-bottom: 1px solid var(--faint); white-space: nowrap; }
      th:first-child, td:first-child { text-align: left; white-space: normal; }
      .scrolls { overflow-x: auto; }
      section { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: flex-start; }
      section > * { flex: 1 1 22rem; min-width: 0; }
      section td:first-child { overflow-wrap: anywhere; width: 100%; }
      .bar { background: var(--line); height: .3rem; }
      svg text { font-size: 11px; fill: currentColor; }
      .grid { stroke: var(--faint); }
      .ideal { stroke: #888; stroke-dasharray: 4 4; }
      .expected { stroke: var(--line); stroke-width: 2; fill: none; }
      circle { fill: var(--line); }
      </style>
      <h1>Tine profile</h1>
      <p>Work is the time on one core, and span the longest chain of steps that cannot overlap.
      Both are estimates. Their ratio, the parallelism, bounds the speed-up on any number of cores.
      The numbered columns give the speed-up to expect on that many, if memory keeps up.</p>
      """;

  private HtmlReport() {}

  static String of(List<Summary> summaries) {
    StringBuilder page = new StringBuilder(HEAD).append("<div class=\"scrolls\"><table>\n");
    String tag = "th";
    for (List<String> row : TextReport.rows(summaries)) {
      page.append("<tr>");
      for (String cell : row) {
        page.append("<%s>%s</%1$s>".formatted(tag, escape(cell)));
      }
      page.append("</tr>\n");
      tag = "td";
    }
    page.append("</table></div>\n");
    for (Summary summary : summaries) {
      page.append("<h2>").append(escape(summary.name())).append("</h2>\n<section>\n");
      page.append(Chart.of(summary)).append(criticalPath(summary)).append("</section>\n");
    }
    return page.append("</html>\n").toString();
  }

  private static String criticalPath(Summary summary) {
    StringBuilder table = new StringBuilder("<div><table>\n");
    table.append("<tr><th>critical path</th><th>share</th></tr>\n");
    for (Summary.Line line : summary.criticalPath()) {
      table.append(
          """
          <tr><td>%s<div class="bar" style="width: %s"></div></td><td>%2$s</td></tr>
          """
              .formatted(escape(line.site()), Summary.percent(line.share())));
    }
    return table.append("</table></div>\n").toString();
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
