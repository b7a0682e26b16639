package dev.tine.samples.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jars, used from javac's command line. */
class JavacIT {
  private Project project;

  @BeforeEach
  void createProject(@TempDir Path folder) throws IOException {
    project = new Project(folder);
  }

  @Test
  void theReadmesCommandsBuildAMergeSortThatRunsInParallel() throws IOException {
    for (String module : List.of("annotations", "runtime", "processor")) {
      Files.copy(Project.jar(module), project.root.resolve(Project.jar(module).getFileName()));
    }
    project.write("Sorter.java", Manual.sorter());
    project.run("bash", "-ec", Manual.snippet("README.md", "sh", "-processorpath")).succeeded();
    Manual.assertSortsInParallel(project, "out");
  }

  @Test
  void aBuildForJava17PassesEveryLintCheck() throws IOException {
    assertThat(project.withTotals().javac("--release", "17", "-Xlint:all", "-Werror").succeeded())
        .isEmpty();
    assertThat(project.main("out", "app.Totals")).isEqualTo(Project.REWRITTEN);
    for (String file : project.files("out", ".class")) {
      short major = ByteBuffer.wrap(Files.readAllBytes(project.root.resolve(file))).getShort(6);
      assertWithMessage(file).that((int) major).isEqualTo(61);
    }
  }

  @Test
  void aNamedModuleThatOpensNothingBuildsAndRuns() throws IOException {
    project
        .withTotals()
        .write(
            "src/main/java/module-info.java",
            Manual.snippet("docs/builds.md", "java", "module app"));
    project
        .javac("-cp", "", "--module-path", Project.LIBRARIES, "-Xlint:all", "-Werror")
        .succeeded();
    assertThat(
            project
                .run("java", "-p", Project.path("out", Project.LIBRARIES), "-m", "app/app.Totals")
                .succeeded())
        .isEqualTo(Project.REWRITTEN);
  }

  @Test
  void theProcessorWorksFromTheProcessorModulePath() throws IOException {
    project.withTotals();
    String processor = Project.jar("processor").toString();
    project
        .run(
            "javac",
            "--processor-module-path",
            processor,
            "-cp",
            Project.LIBRARIES,
            "-d",
            "out",
            "src/main/java/app/Totals.java",
            "src/main/java/app/Weights.java")
        .succeeded();
    assertThat(project.main("out", "app.Totals")).isEqualTo(Project.REWRITTEN);
  }

  @Test
  void withoutTheProcessorTheProgramRunsAndCanTell() throws IOException {
    project.withTotals().javac("-proc:none").succeeded();
    assertThat(project.main("out", "app.Totals")).isEqualTo("total 499500, rewritten false");
  }

  @Test
  void theOutputIsTheSameInAnotherFolderAndOverAnEarlierBuild(@TempDir Path elsewhere)
      throws IOException {
    project.withTotals().javac().succeeded();
    project.javac("-cp", Project.path("out", Project.LIBRARIES)).succeeded();
    Project other = new Project(elsewhere).withTotals();
    other.javac("-J-Duser.language=tr", "-J-Dline.separator=\r\n").succeeded();
    assertThat(project.contents("out", ".class")).isEqualTo(other.contents("out", ".class"));
    assertThat(project.contents("out", ".java")).isEqualTo(other.contents("out", ".java"));
  }

  @Test
  void aBuildThatFailsInALaterFileLeavesNoHalfMadeClass() throws IOException {
    project.withTotals().javac().succeeded();
    Map<String, Integer> good = project.contents("out", ".class");
    project.write(
        "src/main/java/app/Unfinished.java", "package app; class Unfinished { int f() {} }");
    assertThat(project.javac("-d", "failed").failed()).contains("Unfinished.java:1");
    assertThat(good).containsAtLeastEntriesIn(project.contents("failed", ".class"));
  }

  @Test
  void theRuntimeIsSmallAndNeedsOnlyTheAnnotations() throws IOException {
    Path jar = Project.jar("runtime");
    ModuleDescriptor module =
        ModuleFinder.of(jar).find("dev.tine.runtime").orElseThrow().descriptor();
    assertThat(Files.size(jar)).isLessThan(100_000);
    assertThat(
            module.requires().stream()
                .filter(needed ->
                    !needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .map(ModuleDescriptor.Requires::name)
                .filter(name -> ModuleFinder.ofSystem().find(name).isEmpty()))
        .containsExactly("dev.tine");
  }

  @Test
  void theProcessorsJarHasNoClassOutsideItsOwnPackages() throws IOException {
    try (JarFile jar = new JarFile(Project.jar("processor").toFile())) {
      assertThat(
              jar.stream()
                  .map(JarEntry::getName)
                  .filter(
                      name -> name.endsWith(".class") && !name.startsWith("dev/tine/processor/")))
          .containsExactly("module-info.class");
    }
  }
}
