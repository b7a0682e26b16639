package dev.tine.samples.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must hold in every build tool. These tests need Tine in the local Maven repository. */
@Tag("installed")
abstract class BuildToolContract {
  static final String TOTALS = "src/main/java/app/Totals.java";
  static final String WEIGHTS = "src/main/java/app/Weights.java";
  static final String SAFE_HELPER = "return index;";
  static final String UNSAFE_HELPER = "return index + uses++;";

  Project project;

  /** Writes the build files from the manual's snippets. */
  abstract void configure(Project project) throws IOException;

  /** Moves the build into {@code app} and {@code library}, the first depending on the second. */
  abstract void configureTwoModules() throws IOException;

  abstract Project.Outcome build(Project project) throws IOException;

  abstract String classes();

  @BeforeEach
  void createProject(@TempDir Path folder) throws IOException {
    project = new Project(folder);
  }

  @Test
  void theManualsSnippetBuildsAMergeSortThatRunsInParallel() throws IOException {
    configure(project);
    project.write("src/main/java/Sorter.java", Manual.sorter());
    build(project).succeeded();
    Manual.assertSortsInParallel(project, classes());
  }

  @Test
  void eachEditGivesWhatACleanBuildGives(@TempDir Path elsewhere) throws IOException {
    configure(project.withTotals());
    build(project).succeeded();
    Map<String, Integer> first = project.contents(classes(), ".class");
    build(project).succeeded();
    assertThat(project.contents(classes(), ".class")).isEqualTo(first);

    project.edit(TOTALS, "return lower + upper;", "return lower + upper + 1;");
    assertSameAsClean(elsewhere.resolve("method"), "total 500499, rewritten true");

    project.edit(WEIGHTS, SAFE_HELPER, "return 2L * index;");
    assertSameAsClean(elsewhere.resolve("helper"), "total 999999, rewritten true");

    project.edit(TOTALS, "@Spawnable", "");
    project.edit(TOTALS, "@ThreadLocalScratch", "");
    assertSameAsClean(elsewhere.resolve("removed"), "total 999999, rewritten false");
  }

  @Test
  void aHelperThatTurnsUnsafeFailsEveryBuildUntilItIsRepaired() throws IOException {
    configure(project.withTotals());
    build(project).succeeded();
    Map<String, Integer> good = project.contents(classes(), ".class");
    project.edit(WEIGHTS, SAFE_HELPER, UNSAFE_HELPER);
    assertRefused();
    assertRefused();
    project.edit(WEIGHTS, UNSAFE_HELPER, SAFE_HELPER);
    build(project).succeeded();
    assertThat(project.contents(classes(), ".class")).isEqualTo(good);
  }

  @Test
  void aHelperThatTurnsUnsafeInAnotherModuleFailsTheNextBuild() throws IOException {
    configureTwoModules();
    project.write("app/" + TOTALS, Project.fixture("Totals.java"));
    project.write("library/" + WEIGHTS, Project.fixture("Weights.java"));
    build(project).succeeded();
    project.edit("library/" + WEIGHTS, SAFE_HELPER, UNSAFE_HELPER);
    assertRefused();
    assertRefused();
  }

  private void assertRefused() throws IOException {
    assertThat(build(project).failed()).containsMatch("(?s)Totals.java:.*uses");
  }

  private void assertSameAsClean(Path folder, String printed) throws IOException {
    build(project).succeeded();
    assertThat(project.main(classes(), "app.Totals")).isEqualTo(printed);
    Project clean = new Project(folder);
    configure(clean);
    for (String file : project.files("src", ".java")) {
      clean.write(file, Files.readString(project.root.resolve(file)));
    }
    build(clean).succeeded();
    assertThat(project.contents(classes(), ".class"))
        .isEqualTo(clean.contents(classes(), ".class"));
  }
}
