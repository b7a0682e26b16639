package dev.tine.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static com.google.testing.compile.Compiler.javac;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows changes to generated source in review. {@code -Dgolden.update} rewrites the files. */
class GoldenTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  @ParameterizedTest
  @ValueSource(strings = {"Fib", "Queens", "QuickSort", "Skynet", "Tree"})
  void generatedSourceIsItsGoldenFile(String name) throws IOException {
    String source = Files.readString(GOLDEN.resolve(name + ".java"));

    Compilation compilation =
        javac()
            .withProcessors(new TineProcessor())
            .compile(JavaFileObjects.forSourceString(name, source));

    assertThat(compilation).succeededWithoutWarnings();
    CharSequence generated =
        compilation.generatedSourceFile(name + "_Tasks").orElseThrow().getCharContent(false);
    Path golden = GOLDEN.resolve(name + "_Tasks.java");
    if (System.getProperty("golden.update") != null) {
      Files.writeString(golden, generated);
    }
    assertThat(generated.toString()).isEqualTo(Files.readString(golden));
  }
}
