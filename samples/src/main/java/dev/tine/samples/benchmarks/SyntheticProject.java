package dev.tine.samples.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A made-up project in a temporary folder, built and run by this JDK's own commands. */
final class SyntheticProject implements AutoCloseable {
  /** Which processor a build has. */
  enum Processing {
    NONE,
    EMPTY,
    TINE
  }

  private static final String FILLER =
      """
        String describe%1$d(String prefix, int least) {
          StringBuilder text = new StringBuilder(prefix);
          for (Map.Entry<String, List<Integer>> entry : scores.entrySet()) {
            long count = entry.getValue().stream().filter(score -> score > least + %1$d).count();
            if (count > 0) {
              text.append(entry.getKey()).append(": ").append(count);
            }
          }
          return text.toString();
        }

      """;

  private final Settings settings;
  private final Path root;
  private final List<String> sources = new ArrayList<>();
  private int builds;

  /** Each file has about 80 lines, and the first {@code annotated} have one annotated method. */
  SyntheticProject(Settings settings, int files, int annotated) throws IOException {
    this.settings = settings;
    this.root = Files.createTempDirectory("tine-benchmark");
    String filler = IntStream.range(0, 5).mapToObj(FILLER::formatted).collect(Collectors.joining());
    for (int i = 0; i < files; i++) {
      sources.add("Unit" + i + ".java");
      String annotation = i < annotated ? "@dev.tine.Spawnable" : "";
      Files.writeString(root.resolve(sources.get(i)), unit(i, annotation, filler));
    }
  }

  /** Makes a clean build. */
  void compile(Processing processing) throws IOException, InterruptedException {
    builds++;
    List<String> arguments = new ArrayList<>(List.of("-cp", tineJars(), "-d", "out" + builds));
    arguments.addAll(
        switch (processing) {
          case NONE -> List.of("-proc:none");
          case EMPTY ->
              List.of("-processorpath", jar("samples"), "-processor", EmptyClasses.class.getName());
          case TINE -> List.of("-processorpath", jar("processor"));
        });
    arguments.addAll(sources);
    Jdk.run(root, "javac", arguments);
  }

  /** Returns two lines: the nanoseconds that a new JVM's first call took, and its result. */
  String run(int n) throws IOException, InterruptedException {
    String classPath = "out" + builds + File.pathSeparator + tineJars();
    return Jdk.run(root, "java", List.of("-cp", classPath, "synthetic.Unit0", Integer.toString(n)));
  }

  private String tineJars() throws IOException {
    return jar("annotations") + File.pathSeparator + jar("runtime");
  }

  private String jar(String module) throws IOException {
    Path target = settings.project().resolve(module).resolve("target");
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(target, "tine-*[0-9].jar")) {
      return jars.iterator().next().toAbsolutePath().toString();
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  private static String unit(int number, String annotation, String filler) {
    return """
    package synthetic;

    import java.util.*;

    public class Unit%d {
      private final Map<String, List<Integer>> scores = new HashMap<>();

      %s
      static long fib(int n) {
        return n < 2 ? n : fib(n - 1) + fib(n - 2);
      }

      public static void main(String[] arguments) {
        int n = Integer.parseInt(arguments[0]);
        long start = System.nanoTime();
        long result = fib(n);
        System.out.println(System.nanoTime() - start);
        System.out.println(result);
      }

    %s}
    """
        .formatted(number, annotation, filler);
  }
}
