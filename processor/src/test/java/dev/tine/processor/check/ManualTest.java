package dev.tine.processor.check;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Manual;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the walk in docs/checking.md, and compares each output with what the page shows. */
class ManualTest {
  @TempDir Path folder;

  @Test
  void thePlantedBugGivesTheReportOnThePage() throws Exception {
    String output = Checked.java(Checked.build(folder, blocks("java").get(0)), "demo.Blur");
    assertThat(output).contains(blocks("text").get(0));
  }

  @Test
  void theRepairEndsTheRaceAndGivesTheProfileOnThePage() throws Exception {
    String source = blocks("java").get(0);
    List<String> diff = blocks("diff").get(0).lines().map(line -> line.substring(1)).toList();
    for (int line = 0; line < diff.size(); line += 2) {
      assertThat(source).contains(diff.get(line));
      source = source.replace(diff.get(line), diff.get(line + 1));
    }
    String output =
        Checked.java(Checked.build(folder, source), "-Dtine.check.reports=" + folder, "demo.Blur");
    assertThat(output).doesNotContain("[race]");
    assertThat(output).contains(blocks("text").get(1));
  }

  private static List<String> blocks(String language) throws IOException {
    return Manual.blocks("checking", language);
  }
}
