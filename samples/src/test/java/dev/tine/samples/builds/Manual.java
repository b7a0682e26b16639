package dev.tine.samples.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The manual's own snippets, so that what users copy is what is tested. */
final class Manual {
  private Manual() {}

  /** The first fenced block of a page that is in this language and has all these words. */
  static String snippet(String page, String language, String... words) throws IOException {
    String text = Files.readString(Project.TINE.resolve(page));
    return Pattern.compile("^```" + language + "\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE)
        .matcher(text)
        .results()
        .map(block -> block.group(1))
        .filter(block -> Stream.of(words).allMatch(block::contains))
        .findFirst()
        .orElseThrow(() ->
            new AssertionError(page + " has no " + language + " block with " + List.of(words)));
  }

  static String sorter() throws IOException {
    return snippet("README.md", "java", "class Sorter", "@Spawnable");
  }

  /** Checks, from outside it, that the README's class as built sorts on more than one thread. */
  static void assertSortsInParallel(Project project, String classes) throws IOException {
    project.write("SortCheck.java", Project.fixture("SortCheck.java"));
    project
        .run(
            "javac",
            "-cp",
            Project.path(classes, Project.LIBRARIES),
            "-d",
            "check",
            "SortCheck.java")
        .succeeded();
    assertThat(project.main(Project.path(classes, "check"), "SortCheck"))
        .isEqualTo("sorted true, rewritten true, shared true");
  }
}
