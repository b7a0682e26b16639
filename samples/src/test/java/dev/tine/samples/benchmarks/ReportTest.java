package dev.tine.samples.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.samples.benchmarks.Table.Row;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class ReportTest {
  private static final Measurement UNMEASURED = new Cells(List.of(), List.of());

  private final Row first = new Row("a < b", "all", UNMEASURED);
  private final Row second = new Row("second", "all", UNMEASURED);
  private final Table table =
      new Table("test", List.of("plain", "Tine", "rival"), "rival", List.of(first, second));
  private final Scores scores = new Scores();

  @BeforeEach
  void measure() {
    scores.put(17, table, first, Map.of("plain", 2000.0, "Tine", 1000.0, "rival", 4000.0));
    scores.put(17, table, second, Map.of("plain", 8e6, "Tine", 1e6));
  }

  @Test
  void aTableShowsSpeedUpsAndTheMeanOfEachFullColumn() {
    assertThat(new Markdown(scores, table).render())
        .isEqualTo(
            """
            |  | JDK | plain | Tine | rival | Tine over rival |
            | --- | --: | --: | --: | --: | --: |
            | a < b | 17 | 2.00 us | 2.00x (1.00 us) | 0.50x (4.00 us) | 4.00x |
            | second | 17 | 8.00 ms | 8.00x (1.00 ms) |  |  |
            | **geometric mean, all** | 17 |  | **4.00x** |  |  |
            """);
  }

  @Test
  void aTableReplacesOnlyItsOwnBlockOfAPage() {
    Markdown markdown = new Markdown(scores, table);
    String page = "<!-- test -->\n%s<!-- end -->\n<!-- other -->\nkept\n<!-- end -->";
    assertThat(markdown.into(page.formatted("old\n"))).isEqualTo(page.formatted(markdown.render()));
  }

  @Test
  void aRatioIsTakenWithinEachTurn() {
    List<Map<String, Double>> turns =
        List.of(
            Map.of("plain", 10.0, "Tine", 5.0),
            Map.of("plain", 20.0, "Tine", 90.0),
            Map.of("plain", 80.0, "Tine", 40.0));
    assertThat(Medians.ofTurns(turns, List.of("plain", "Tine")))
        .containsExactly("plain", 20.0, "Tine", 10.0);
  }

  @Test
  void scoresSurviveTheirFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("scores.tsv");
    scores.write(file);
    assertThat(Scores.read(file).times(17, table, first)).isEqualTo(scores.times(17, table, first));
  }

  @Test
  void theChartIsXmlWithADotForEachScoreAndEachLegendEntry() throws Exception {
    Document chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(Chart.draw(scores, table))));
    assertThat(chart.getElementsByTagName("circle").getLength()).isEqualTo(2 + 4);
  }

  @ParameterizedTest
  @CsvSource({"colour=red, colour", "budget=-1, budget", "resume=yes, resume", "rows, rows"})
  void aBadOptionIsNamed(String option, String name) {
    assertThat(assertThrows(IllegalArgumentException.class, () -> Settings.parse(option)))
        .hasMessageThat()
        .contains(name);
  }
}
