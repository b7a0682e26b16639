package dev.tine.samples.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tine beside other processors, under a coverage agent, and under another compiler. */
class OtherToolsIT {
  private Project project;

  @BeforeEach
  void createProject(@TempDir Path folder) throws IOException {
    project = new Project(folder);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRecursionUsesWhatLombokAdds(boolean tineFirst) throws IOException {
    Path lombok = Project.tool("lombok");
    Path tine = Project.jar("processor");
    project.write("src/app/WithLombok.java", Project.fixture("WithLombok.java"));
    project
        .javac(
            "-cp",
            Project.path(Project.LIBRARIES, lombok),
            "-processorpath",
            tineFirst ? Project.path(tine, lombok) : Project.path(lombok, tine))
        .succeeded();
    assertThat(project.main("out", "app.WithLombok")).isEqualTo(Project.REWRITTEN);
  }

  @Test
  void aRecursionUsesAClassThatAutoValueGenerates() throws IOException {
    project.write("src/app/WithAutoValue.java", Project.fixture("WithAutoValue.java"));
    project
        .javac(
            "-Werror",
            "-cp",
            Project.path(Project.LIBRARIES, Project.tool("auto-value-annotations")),
            "-processorpath",
            Project.path(Project.jar("processor"), Project.tool("auto-value")))
        .succeeded();
    assertThat(project.main("out", "app.WithAutoValue")).isEqualTo(Project.REWRITTEN);
  }

  @Test
  void jacocoCoversTheSameLinesAsInAPlainBuild() throws IOException {
    project.withTotals().javac("-proc:none", "-d", "plain").succeeded();
    project.javac().succeeded();
    Map<String, Boolean> plain = coverage("plain");
    assertThat(plain.values()).containsAtLeast(true, false);
    assertThat(coverage("out")).isEqualTo(plain);
  }

  /** For each line with code in the report, whether any of it ran. */
  private Map<String, Boolean> coverage(String classes) throws IOException {
    String data = classes + ".exec";
    project.main(
        classes,
        "app.Totals",
        "-javaagent:"
            + Project.tool("org.jacoco.agent-runtime")
            + "=includes=app.*,destfile="
            + data);
    project
        .run(
            "java",
            "-jar",
            Project.tool("org.jacoco.cli-nodeps").toString(),
            "report",
            data,
            "--classfiles",
            classes,
            "--xml",
            "report.xml")
        .succeeded();
    Map<String, Boolean> lines = new TreeMap<>();
    Matcher tag =
        Pattern.compile("<sourcefile name=\"(.*?)\"|<line nr=\"(\\d+)\" mi=\"\\d+\" ci=\"(\\d+)\"")
            .matcher(Files.readString(project.root.resolve("report.xml")));
    for (String file = ""; tag.find(); ) {
      if (tag.group(1) != null) {
        file = tag.group(1);
      } else {
        lines.put(file + ":" + tag.group(2), !tag.group(3).equals("0"));
      }
    }
    return lines;
  }

  @Test
  void underEcjAnAnnotatedMethodWarnsAndRunsSerially() throws IOException {
    project.withTotals().edit("src/main/java/app/Totals.java", "@ThreadLocalScratch ", "");
    assertThat(ecj().succeeded())
        .containsMatch("(?s)WARNING in [^\n]*Totals.java \\(at line \\d+\\).*serial");
    assertThat(project.main("out", "app.Totals")).isEqualTo("total 499500, rewritten false");
  }

  @Test
  void underEcjAScratchFieldIsAnError() throws IOException {
    project.withTotals();
    assertThat(ecj().failed())
        .containsMatch("ERROR in [^\n]*Totals.java \\(at line \\d+\\)\n[^\n]*@ThreadLocalScratch");
  }

  private Project.Outcome ecj() throws IOException {
    return project.run(
        "java",
        "-XX:TieredStopAtLevel=1",
        "-jar",
        Project.tool("ecj").toString(),
        "-17",
        "-d",
        "out",
        "-cp",
        Project.LIBRARIES,
        "-processorpath",
        Project.jar("processor").toString(),
        "src/main/java");
  }
}
