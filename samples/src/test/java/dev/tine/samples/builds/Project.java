package dev.tine.samples.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A user's project in a folder of its own, built by real tools in processes of their own. */
final class Project {
  /** Tine's source tree. */
  static final Path TINE = Path.of("..").toAbsolutePath().normalize();

  static final String VERSION = System.getProperty("tine.version");
  static final String LIBRARIES = path(jar("annotations"), jar("runtime"));

  /** What {@link #withTotals} prints when the processor did its job. */
  static final String REWRITTEN = "total 499500, rewritten true";

  private static final Path JDK = Path.of(System.getProperty("java.home"));

  /** A finished command, with its standard output and error together. */
  record Outcome(int status, String output) {
    String succeeded() {
      assertWithMessage(output).that(status).isEqualTo(0);
      return output.strip();
    }

    String failed() {
      assertWithMessage(output).that(status).isNotEqualTo(0);
      return output;
    }
  }

  final Path root;

  /** The folder's name has a space, so that every test covers such paths. */
  Project(Path parent) throws IOException {
    root = Files.createDirectories(parent.resolve("my project"));
  }

  /** Adds an annotated class {@code app.Totals}, whose helper is in {@code app.Weights}. */
  Project withTotals() throws IOException {
    for (String name : List.of("Totals.java", "Weights.java")) {
      write("src/main/java/app/" + name, fixture(name));
    }
    return this;
  }

  static String fixture(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources/builds", name));
  }

  static Path jar(String module) {
    return TINE.resolve("%s/target/tine-%s-%s.jar".formatted(module, module, VERSION));
  }

  /** A third party's tool, which Maven has copied for these tests. */
  static Path tool(String name) {
    return TINE.resolve("samples/target/tools/" + name + ".jar");
  }

  static String path(Object... entries) {
    return Stream.of(entries).map(Object::toString).collect(Collectors.joining(File.pathSeparator));
  }

  void write(String file, String text) throws IOException {
    write(file, text, UTF_8);
  }

  void write(String file, String text, Charset encoding) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text, encoding);
  }

  void edit(String file, String before, String after) throws IOException {
    String text = Files.readString(root.resolve(file));
    assertThat(text).contains(before);
    write(file, text.replace(before, after));
  }

  List<String> files(String folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve(folder))) {
      return files
          .map(file -> root.relativize(file).toString())
          .filter(name -> name.endsWith(suffix))
          .sorted()
          .toList();
    }
  }

  /** Each such file's name within the folder, and a hash of its bytes. */
  Map<String, Integer> contents(String folder, String suffix) throws IOException {
    Map<String, Integer> hashes = new TreeMap<>();
    for (String file : files(folder, suffix)) {
      hashes.put(
          file.substring(folder.length() + 1),
          Arrays.hashCode(Files.readAllBytes(root.resolve(file))));
    }
    return hashes;
  }

  /** Compiles everything under {@code src} into {@code out}. A later option overrides ours. */
  Outcome javac(String... options) throws IOException {
    List<String> command =
        new ArrayList<>(List.of("javac", "-J-XX:TieredStopAtLevel=1", "-d", "out"));
    command.addAll(
        List.of("-encoding", "UTF-8", "-cp", LIBRARIES, "-processorpath", path(jar("processor"))));
    command.addAll(List.of(options));
    command.addAll(files("src", ".java"));
    return run(command.toArray(String[]::new));
  }

  /** Runs a main class on two workers, and returns what it printed. */
  String main(String classes, String name, String... options) throws IOException {
    List<String> command =
        new ArrayList<>(List.of("java", "-Dtine.workers=2", "-cp", path(classes, LIBRARIES)));
    command.addAll(List.of(options));
    command.add(name);
    return run(command.toArray(String[]::new)).succeeded();
  }

  /** Runs a command with this JDK first on the path. */
  Outcome run(String... command) throws IOException {
    Path log = Files.createTempFile(root.getParent(), "command", ".log");
    ProcessBuilder builder = new ProcessBuilder("env");
    builder.command().addAll(List.of(command));
    builder.directory(root.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", JDK.toString());
    builder.environment().put("PATH", path(JDK.resolve("bin"), System.getenv("PATH")));
    builder.environment().put("LC_ALL", "C.UTF-8");
    Process process = builder.start();
    try {
      assertWithMessage("%s ended in time", command[0])
          .that(process.waitFor(5, TimeUnit.MINUTES))
          .isTrue();
      return new Outcome(process.exitValue(), new String(Files.readAllBytes(log), UTF_8));
    } catch (InterruptedException interrupt) {
      throw new IllegalStateException(interrupt);
    } finally {
      process.destroyForcibly();
    }
  }
}
