package dev.tine.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Libraries whose annotations are not on the class path, and whose package spans two jars. */
class LibrariesTest {
  private static final String MARK = "@Mark(Mark.When.MAYBE) ";

  @TempDir Path folder;
  private Path library;
  private final List<String> classPath = new ArrayList<>(List.of(Build.CLASS_PATH));

  @BeforeEach
  void buildTheLibrary() {
    library =
        Build.plain(
                folder,
                "package lib; public @interface Mark { enum When { MAYBE } When value(); }",
                "package lib; " + MARK + "public class Unused {}",
                "package lib; " + MARK + "class Inner { static int same(int n) { return n; } }",
                "package lib; public class Far { public int one() { return 1; } }",
                "package lib; public abstract class Sink { public abstract void add(int n); }",
                """
                package lib;
                class Total extends Sink {
                  static int sum;
                  @Override public void add(int n) { sum += n; }
                }
                """,
                """
                package lib;
                public class Front {
                  public static int same(int n) { return Inner.same(n); }
                  public static Far far() { return new Far(); }
                }
                """)
            .classes();
  }

  private void addJar(String... classes) {
    String jar = folder.resolve(classes[0] + " library.jar").toString();
    List<String> arguments = new ArrayList<>(List.of("cf", jar));
    for (String name : classes) {
      arguments.addAll(List.of("-C", library.toString(), "lib/" + name + ".class"));
    }
    ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
    assertThat(tool.run(System.out, System.err, arguments.toArray(String[]::new))).isEqualTo(0);
    classPath.add(jar);
  }

  private Build build(String head, String leaf) throws IOException {
    String source =
        """
        %s
        public class Main {
          @dev.tine.Spawnable static long f(int n) {
            if (n < 2) { %s }
            return f(n - 1) + f(n - 2);
          }
        }
        """
            .formatted(head, leaf);
    Path sources = Files.createDirectory(folder.resolve("sources"));
    Path main = Files.writeString(sources.resolve("Main.java"), source);
    Path out = Files.createDirectory(folder.resolve("out"));
    List<String> options =
        List.of("-Xlint:all", "-cp", String.join(File.pathSeparator, classPath), "-d", "" + out);
    return Build.of(out, options, List.of(new TineProcessor()), List.of(main));
  }

  @ParameterizedTest
  @ValueSource(strings = {"import lib.Front;", "import lib.*;"})
  void classesThatJavacWouldNotLoadCauseNoWarning(String imports) throws IOException {
    addJar("Front", "Unused", "Inner", "Far", "Sink");

    Build build = build(imports, "return Front.same(n);");

    assertThat(build.messages()).isEmpty();
    assertThat(build.files()).contains("Main_Tasks.class");
  }

  @Test
  void anImportOfAllOfAPackageNeedNotBeUsed() throws IOException {
    addJar("Unused");

    Build build = build("import lib.*;", "return n;");

    assertThat(build.messages()).isEmpty();
    assertThat(build.files()).contains("Main_Tasks.class");
  }

  @Test
  void aClassInAnotherJarIsFoundThoughNoSourceNamesIt() throws IOException {
    addJar("Front", "Unused", "Inner", "Sink");
    addJar("Far");

    Build build = build("", "return lib.Front.far().one();");

    assertThat(build.messages()).isEmpty();
    assertThat(build.files()).contains("Main_Tasks.class");
  }

  @Test
  void anOverrideInTheLibraryIsChecked() throws IOException {
    addJar("Sink", "Total", "Unused");

    Build build = build("class Holder { static lib.Sink sink; }", "Holder.sink.add(n); return n;");

    assertThat(build.succeeded()).isFalse();
    assertThat(build.messages()).contains("Total.add");
    assertThat(build.messages()).doesNotContain("warning");
  }
}
