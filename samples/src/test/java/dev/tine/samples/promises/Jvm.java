package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a test's program in a JVM of its own, for flags and faults that affect a whole process. */
public final class Jvm {
  private static final int LIMIT_SECONDS = Integer.getInteger("hangSeconds", 40);

  private Jvm() {}

  /** Checks that the program ends in time and with no failure, and returns what it printed. */
  public static String run(List<String> flags, Class<?> program, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(tool("java"));
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
    command.addAll(List.of(arguments));
    Path log = Files.createTempFile("tine", ".log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(LIMIT_SECONDS, SECONDS);
      if (!ended) {
        new ProcessBuilder(tool("jstack"), Long.toString(process.pid()))
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start()
            .waitFor(5, SECONDS);
      }
      String output = new String(Files.readAllBytes(log), UTF_8).strip();
      assertWithMessage("The program hangs. It printed:\n%s", output).that(ended).isTrue();
      assertWithMessage("The program printed:\n%s", output).that(process.exitValue()).isEqualTo(0);
      return output;
    } finally {
      process.destroyForcibly().waitFor();
      Files.delete(log);
    }
  }

  private static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }
}
