package dev.tine.processor.analysis.effects;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tine.processor.testing.Build;
import dev.tine.processor.testing.Manual;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each file in the {@code effects} resources holds one rule's {@link Example}s. */
final class RulesTest {
  private static final List<String> OPTIONS =
      List.of("-proc:only", "-Atine.explain=true", "-Xmaxerrs", "9999", "-Xmaxwarns", "9999");

  @TestFactory
  List<DynamicNode> eachExampleGetsItsVerdict(@TempDir Path folder)
      throws IOException, URISyntaxException {
    Path resources = Path.of(Objects.requireNonNull(getClass().getResource("/effects")).toURI());
    List<DynamicNode> rules = new ArrayList<>();
    try (Stream<Path> files = Files.list(resources)) {
      for (Path file : files.sorted().toList()) {
        rules.add(
            dynamicContainer(
                file.getFileName().toString(), verdicts(folder, Files.readString(file))));
      }
    }
    return rules;
  }

  @TestFactory
  Stream<DynamicNode> eachExampleInTheManualGetsItsVerdict(@TempDir Path folder)
      throws IOException {
    return verdicts(folder, manual());
  }

  @Test
  void theManualFollowsEachWrongExampleWithItsRepair() throws IOException {
    List<Example> examples = Example.in(manual());
    assertThat(examples).hasSize(Manual.blocks("rules", "java").size());
    String verdicts =
        examples.stream()
            .map(one -> one.verdict().matches("parallel|accepted") ? "right " : "wrong ")
            .collect(Collectors.joining());
    assertThat(verdicts).matches("((wrong )?right )+");
  }

  private static String manual() throws IOException {
    return String.join("", Manual.blocks("rules", "java"));
  }

  private static Stream<DynamicNode> verdicts(Path folder, String text) {
    Build build = Build.tine(folder, OPTIONS, Example.IMPORTS + text);
    return Example.in(text).stream()
        .map(one -> dynamicTest(one.shows(), () -> one.check(build.said())));
  }
}
