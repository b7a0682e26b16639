package dev.tine.samples.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Source files as people save them. */
class SavedSourceIT {
  private static final String FILE = "src/main/java/app/Saved.java";

  private Project project;
  private String source;

  @BeforeEach
  void createProject(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    source = Project.fixture("Saved.java");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, LF", "windows-1252, CRLF", "UTF-16, CR"})
  void anyEncodingAndLineEndingKeepsTheTextAndTheLineNumbers(String encoding, String ending)
      throws IOException {
    String lineEnd = ending.replace("CR", "\r").replace("LF", "\n");
    project.write(
        FILE, source.replace("  ", "\t").replace("\n", lineEnd), Charset.forName(encoding));
    assertBehavesAsPlainJava(encoding);
  }

  @Test
  void namesThatTheEncodingCanOnlyEscapeSurvive() throws IOException {
    String escaped =
        source
            .chars()
            .mapToObj(c -> c < 128 ? Character.toString(c) : "\\u%04x".formatted(c))
            .collect(Collectors.joining());
    project.write(FILE, escaped);
    assertBehavesAsPlainJava("US-ASCII");
  }

  private void assertBehavesAsPlainJava(String encoding) throws IOException {
    project.javac("-encoding", encoding, "-proc:none", "-d", "plain").succeeded();
    project.javac("-encoding", encoding, "-Xlint:all", "-Werror").succeeded();
    String plain = project.main("plain", "app.Saved");
    assertThat(plain).endsWith("rewritten false");
    assertThat(project.main("out", "app.Saved"))
        .isEqualTo(plain.replace("rewritten false", "rewritten true"));
  }
}
