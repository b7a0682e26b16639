package dev.tine.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import dev.tine.runtime.Pool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each program packs awkward Java around its calls. A method left serial would be a warning. */
class ProgramsTest {
  private static final List<String> STRICT = List.of("-Xlint:all", "-Werror");

  @TempDir Path folder;

  static List<Path> java17() throws IOException {
    return programs("programs");
  }

  static List<Path> java21() throws IOException {
    return programs("programs21");
  }

  private static List<Path> programs(String name) throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources", name))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("java17")
  void aProgramBuildsWithNoWarningAndForksToPlainJavasResult(Path program) throws Exception {
    String source = Files.readString(program);
    String name = program.getFileName().toString().replace(".java", "");
    Object expected = Build.plain(folder, source).run(name);
    Build build = Build.tine(folder, STRICT, source).orFail();

    try (Pool pool = new Pool(4)) {
      assertThat(pool.submit(() -> build.run(name)).get()).isEqualTo(expected);
      assertThat(pool.stats().forks()).isGreaterThan(1);
    }
  }

  @ParameterizedTest
  @MethodSource("java21")
  @EnabledForJreRange(min = JRE.JAVA_21)
  void soDoesOneInNewerSyntax(Path program) throws Exception {
    aProgramBuildsWithNoWarningAndForksToPlainJavasResult(program);
  }
}
