package dev.tine.processor.analysis.effects;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tine.processor.testing.Build;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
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
        String text = Files.readString(file);
        Build build = Build.tine(folder, OPTIONS, Example.IMPORTS + text);
        rules.add(
            dynamicContainer(
                file.getFileName().toString(),
                Example.in(text).stream()
                    .map(one -> dynamicTest(one.shows(), () -> one.check(build.said())))));
      }
    }
    return rules;
  }
}
