package dev.tine.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;

/** What else may be in a build: other files, other processors and other options. */
class SurroundingsTest {
  private static final String MAIN =
      """
      public class Main {
        @dev.tine.Spawnable static long f(int n) { return n < 2 ? %s : f(n - 1) + f(n - 2); }
        public static Object run() { return f(10); }
      }
      """;

  @TempDir Path folder;

  /** As {@code javac -cp . -d out} would, with the named files alone. */
  private Build inFolder(List<String> options, String... names) throws IOException {
    Path out = Files.createDirectories(folder.resolve("out"));
    List<String> all = new ArrayList<>(options);
    all.addAll(List.of("-cp", folder + File.pathSeparator + Build.CLASS_PATH));
    all.addAll(List.of("-d", out.toString(), "-s", folder.toString()));
    List<Path> files = List.of(names).stream().map(folder::resolve).toList();
    return Build.of(out, all, List.of(new TineProcessor()), files);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aBrokenFileBesideTheSourceIsNoPartOfTheBuild() throws Exception {
    write("Main.java", MAIN.formatted("n"));
    write("Broken.java", "class Broken { int x = ; }");

    Build build = inFolder(List.of(), "Main.java");

    assertThat(build.messages()).isEmpty();
    assertThat(build.run()).isEqualTo(55L);
  }

  @Test
  void aHelperThatJavacFindsByItselfIsChecked() throws Exception {
    write("Main.java", MAIN.formatted("Helper.next()"));
    write(
        "Helper.java", "class Helper { static int calls; static int next() { return calls++; } }");

    Build build = inFolder(List.of(), "Main.java");

    assertThat(build.succeeded()).isFalse();
    assertThat(build.messages()).contains("Helper.calls");
  }

  @Test
  void anAnnotatedFileThatJavacFindsByItselfWarnsThatItIsSerial() throws Exception {
    write("Main.java", MAIN.formatted("Other.f(n)"));
    write("Other.java", MAIN.formatted("n").replace("Main", "Other"));

    Build build = inFolder(List.of("-implicit:class"), "Main.java").orFail();

    assertThat(build.messages()).containsMatch("Other.java:2: warning: .not-rewritten.*Name the");
    assertThat(build.run()).isEqualTo(55L);
  }

  @Test
  void anEarlierBuildsGeneratedSourceIsReplacedUnlessItIsGivenAsASource() throws Exception {
    write("Main.java", MAIN.formatted("n"));
    inFolder(List.of(), "Main.java").orFail();
    assertThat(inFolder(List.of(), "Main.java", "Main_Tasks.java").orFail().run()).isEqualTo(55L);

    write("Main.java", MAIN.formatted("2 * n"));

    assertThat(inFolder(List.of(), "Main.java", "Main_Tasks.java").messages())
        .containsMatch("error: .stale. Main_Tasks.java is left over");
    assertThat(inFolder(List.of(), "Main.java").orFail().run()).isEqualTo(110L);
  }

  @Test
  void aBuildThatFailsForItsOwnReasonsHearsNothingFromTine() {
    Build build = Build.tine(folder, List.of("-Werror"), MAIN.formatted("missing"));

    assertThat(build.said()).hasSize(1);
    assertThat(build.messages()).contains("error: cannot find symbol");
  }

  @Test
  void aClassThatNeedsOneMadeInTheLastRoundWarnsThatItIsSerial() throws Exception {
    Maker late = new Maker(RoundEnvironment::processingOver);

    Build build =
        Build.of(folder, List.of(late, new TineProcessor()), MAIN.formatted("Made.one()"));

    assertThat(build.messages()).containsMatch("Main.java:1: warning: .not-analysed.*Made");
    assertThat(build.run()).isEqualTo(89L);
  }

  @Test
  void aBuildWithoutTheRuntimeIsToldToAddIt() throws Exception {
    write("Spawnable.java", "package dev.tine; public @interface Spawnable {}");
    write("Main.java", MAIN.formatted("n"));
    List<String> options = List.of("-cp", folder.toString(), "-d", folder.toString());
    List<Path> files = List.of(folder.resolve("Spawnable.java"), folder.resolve("Main.java"));

    Build build = Build.of(folder, options, List.of(new TineProcessor()), files);

    assertThat(build.said()).hasSize(1);
    assertThat(build.messages()).containsMatch("Main.java:1: error: .no-runtime.*tine-runtime");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCompactSourceFileWithAModuleImportForks() throws Exception {
    write(
        "Script.java",
        """
        import module java.sql;
        @dev.tine.Spawnable long f(int n) { return n < 2 ? new Time(n).getTime() : f(n - 1) + f(n - 2); }
        void main() {}
        public static class Entry { public static Object run() throws Exception {
          var script = Entry.class.getEnclosingClass();
          Object self = script.getDeclaredConstructor().newInstance();
          return script.getDeclaredMethod("f", int.class).invoke(self, 30);
        } }
        """);

    Build build = inFolder(List.of(), "Script.java");

    assertThat(build.messages()).isEmpty();
    assertThat(build.files()).contains("Script_Tasks$FTask.class");
    assertThat(build.run("Script$Entry")).isEqualTo(832040L);
  }

  @Test
  void theAnalysisSeesAddedModulesAndExports() {
    String source =
        "import jdk.incubator.vector.IntVector; import sun.security.util.Debug;"
            + MAIN.formatted("IntVector.SPECIES_128.length() + Debug.class.getModifiers()");
    List<String> options =
        List.of(
            "-Atine.explain",
            "--add-modules=jdk.incubator.vector",
            "--add-exports=java.base/sun.security.util=ALL-UNNAMED");

    String said = Build.tine(folder, options, source).orFail().messages();

    assertThat(said).contains("f (line 2), f (line 2) overlap");
    assertThat(said).doesNotContain("runs serially");
  }

  @Test
  void aClassThatAnotherProcessorGeneratesIsWaitedFor() throws Exception {
    Build build =
        Build.of(
            folder,
            List.of(new Maker(round -> true), new TineProcessor()),
            MAIN.formatted("Made.one()"));

    assertThat(build.messages()).isEmpty();
    assertThat(build.generated("Main_Tasks")).contains("Made.one()");
    assertThat(build.run()).isEqualTo(89L);
  }

  @SupportedAnnotationTypes("*")
  private static final class Maker extends AbstractProcessor {
    private final Predicate<RoundEnvironment> when;
    private boolean made;

    Maker(Predicate<RoundEnvironment> when) {
      this.when = when;
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!made && when.test(round)) {
        made = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("Made").openWriter()) {
          out.write("class Made { static int one() { return 1; } }");
        } catch (IOException failure) {
          throw new UncheckedIOException(failure);
        }
      }
      return false;
    }
  }
}
