package dev.tine.samples.builds;

import java.io.IOException;

class GradleIT extends BuildToolContract {
  private static String snippet() throws IOException {
    return Manual.snippet("docs/builds.md", "groovy", "annotationProcessor");
  }

  @Override
  void configure(Project project) throws IOException {
    project.write("settings.gradle", "rootProject.name = 'app'\n");
    project.write("build.gradle", snippet());
  }

  @Override
  void configureTwoModules() throws IOException {
    project.write("settings.gradle", "include 'library', 'app'\n");
    project.write("library/build.gradle", snippet());
    project.write(
        "app/build.gradle", snippet() + "dependencies { implementation project(':library') }\n");
  }

  /** The daemon is kept between builds, as a user's is, and exits by itself soon after the last. */
  @Override
  Project.Outcome build(Project project) throws IOException {
    return project.run(
        "gradle",
        "--offline",
        "--console=plain",
        "--gradle-user-home=" + Project.TINE.resolve("samples/target/gradle"),
        "-Dorg.gradle.daemon.idletimeout=15000",
        "-Dmaven.repo.local=" + System.getProperty("maven.repo.local"),
        "classes");
  }

  @Override
  String classes() {
    return "build/classes/java/main";
  }
}
