package dev.tine.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import dev.tine.processor.testing.Manual;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
  @TempDir Path folder;

  /** A method in which nothing overlaps would be a warning too. */
  @ParameterizedTest
  @ValueSource(strings = {"guide", "runtime", "scratch", "moving"})
  void aPagesExamplesBuildWithNoWarning(String page) throws IOException {
    List<String> examples = Manual.blocks(page, "java");
    assertThat(examples).isNotEmpty();
    // With a package, a source gets no imports but its own.
    String[] sources = examples.stream().map(text -> "package p; " + text).toArray(String[]::new);
    assertThat(Build.tine(folder, List.of("-Xlint:all,-path"), sources).orFail().said()).isEmpty();
  }

  @Test
  void theGeneratedSourceShownIsWhatTheProcessorWrites() throws IOException {
    StringBuilder golden = new StringBuilder();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/golden"))) {
      for (Path file : files.toList()) {
        golden.append(Files.readString(file));
      }
    }
    List<String> excerpts = Manual.blocks("generated-source", "java");
    assertThat(excerpts).isNotEmpty();
    excerpts.forEach(excerpt -> assertThat(golden.toString()).contains(excerpt));
  }
}
