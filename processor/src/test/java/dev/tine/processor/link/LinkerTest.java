package dev.tine.processor.link;

import static com.google.common.truth.Truth.assertThat;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.tine.processor.testing.Build;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

class LinkerTest {
  private static final String MAIN =
      """
      public class Main {
        static class Inner {}
        static Object make() { class Local {} return new Object() { Object o = new Local(); }; }
      }
      """;
  private static final String TASKS = "class Main_Tasks { static class OneTask {} }";

  private static final Pass STAMP =
      nest ->
          nest.all()
              .forEach(node ->
                  node.fields.add(new FieldNode(Opcodes.ACC_STATIC, "stamp", "I", null, null)));

  @TempDir Path folder;

  private static List<Planner> planning(String host, String tasks, Pass pass) {
    return List.of(new Planner(linker -> linker.plan(host, tasks, List.of(pass))));
  }

  private static boolean isStamped(ClassNode node) {
    return node.fields.stream().anyMatch(field -> field.name.equals("stamp"));
  }

  private Path source(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void aPassSeesEveryClassOfTheNestAndItsTasksAtOnce() {
    List<String> seen = new ArrayList<>();
    Pass record =
        nest -> {
          seen.add(nest.classes().stream().map(node -> node.name).toList().toString());
          seen.add(nest.taskClasses().stream().map(node -> node.name).toList().toString());
        };

    Build.of(folder, planning("Main", "Main_Tasks", record), TASKS, MAIN).orFail();

    assertThat(seen)
        .containsExactly(
            "[Main, Main$1, Main$1Local, Main$Inner]", "[Main_Tasks, Main_Tasks$OneTask]");
  }

  @Test
  void onlyPlannedClassesChange() throws IOException {
    Build build = Build.of(folder, planning("Main", null, STAMP), MAIN, "class Other {}").orFail();

    assertThat(isStamped(build.read("Main$1"))).isTrue();
    assertThat(isStamped(build.read("Other"))).isFalse();
  }

  @Test
  void aRemovedClassLeavesNoFileAndNoMention() throws IOException {
    Pass remove = nest -> nest.remove("Main_Tasks$OneTask");

    Build build = Build.of(folder, planning("Main", "Main_Tasks", remove), MAIN, TASKS).orFail();

    assertThat(build.files()).doesNotContain("Main_Tasks$OneTask.class");
    assertThat(build.read("Main_Tasks").innerClasses).isEmpty();
  }

  @Test
  void anErrorInALaterFileLeavesNoUnlinkedClassAndAddsNoSecondError() throws IOException {
    String broken = "class Broken { int x = \"text\"; }";

    Build build =
        Build.of(folder, planning("Main", "Main_Tasks", STAMP), "class A {}", MAIN, broken, TASKS);

    assertThat(build.succeeded()).isFalse();
    assertThat(build.files()).containsExactly("A.class");
    assertThat(build.messages()).doesNotContain("[link]");
  }

  @Test
  void aPassThatFailsIsACompileErrorAndWritesNothing() throws IOException {
    Pass failing =
        nest -> {
          throw new IllegalStateException("planted");
        };

    Build build = Build.of(folder, planning("Main", null, failing), MAIN);

    assertThat(build.succeeded()).isFalse();
    assertThat(build.messages()).containsMatch("could not rewrite Main: .*planted");
    assertThat(build.files()).isEmpty();
  }

  @Test
  void aPlannedPatchThatWasNeverMadeIsACompileError() {
    Build build = Build.of(folder, planning("Main", "Main_Tasks", STAMP), MAIN);

    assertThat(build.succeeded()).isFalse();
    assertThat(build.messages()).contains("Main_Tasks was not compiled with it");
  }

  @Test
  void outputKeptInMemoryIsLinked() throws IOException {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(planning("a/Main", null, STAMP))
            .compile(JavaFileObjects.forSourceString("a.Main", "package a; " + MAIN));

    ClassNode node = new ClassNode();
    try (InputStream in =
        compilation.generatedFile(CLASS_OUTPUT, "a/Main$Inner.class").get().openInputStream()) {
      new ClassReader(in).accept(node, 0);
    }
    assertThat(isStamped(node)).isTrue();
  }

  @Test
  void withNoOutputFolderTheClassBesideTheSourceIsLinked() throws IOException {
    List<Path> files = List.of(source("Main.java", MAIN));

    Build build = Build.of(folder, List.of(), planning("Main", null, STAMP), files).orFail();

    assertThat(isStamped(build.read("Main"))).isTrue();
  }

  @Test
  void severalModulesAreLinkedWithNoWarning() throws IOException {
    Path out = Files.createDirectory(folder.resolve("out"));
    List<Path> files =
        List.of(
            source("src/left/module-info.java", "module left {}"),
            source("src/left/a/Main.java", "package a; class Main {}"),
            source("src/right/module-info.java", "module right {}"),
            source("src/right/a/Other.java", "package a; class Other {}"));
    List<String> options =
        List.of(
            "-Xlint:all", "-Werror", "-d", out.toString(), "--module-source-path", folder + "/src");

    Build build =
        Build.of(out, options, List.of(Planner.everyClass(List.of(STAMP))), files).orFail();

    assertThat(isStamped(build.read("left/a/Main"))).isTrue();
    assertThat(isStamped(build.read("right/a/Other"))).isTrue();
  }

  @Test
  void anotherCompilerIsRecognised() {
    ProcessingEnvironment foreign =
        (ProcessingEnvironment)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ProcessingEnvironment.class},
                (proxy, method, arguments) -> null);

    assertThat(Javac.behind(foreign)).isEmpty();
  }
}
