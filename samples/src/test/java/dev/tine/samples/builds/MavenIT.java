package dev.tine.samples.builds;

import java.io.IOException;

class MavenIT extends BuildToolContract {
  private static String pom(String name, String rest) {
    return """
    <project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>example</groupId>
      <artifactId>%s</artifactId>
      <version>1</version>
      <properties><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>
      %s
    </project>
    """
        .formatted(name, rest);
  }

  private static String snippet() throws IOException {
    return Manual.snippet("README.md", "xml", "annotationProcessorPaths");
  }

  @Override
  void configure(Project project) throws IOException {
    project.write("pom.xml", pom("app", snippet()));
  }

  @Override
  void configureTwoModules() throws IOException {
    String library =
        "<groupId>example</groupId><artifactId>library</artifactId><version>1</version>";
    String modules = "<modules><module>library</module><module>app</module></modules>";
    project.write("pom.xml", pom("parent", "<packaging>pom</packaging>" + modules));
    project.write("library/pom.xml", pom("library", snippet()));
    project.write("app/pom.xml", pom("app", snippet()));
    project.edit(
        "app/pom.xml", "<dependencies>", "<dependencies><dependency>" + library + "</dependency>");
  }

  @Override
  Project.Outcome build(Project project) throws IOException {
    String repository = "-Dmaven.repo.local=" + System.getProperty("maven.repo.local");
    return project.run(
        "MAVEN_OPTS=-XX:TieredStopAtLevel=1", "mvn", "--batch-mode", repository, "compile");
  }

  @Override
  String classes() {
    return "target/classes";
  }
}
