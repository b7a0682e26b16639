package dev.tine.processor.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.processor.testing.Build;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Builds and runs checked programs. */
final class Checked {
  private Checked() {}

  static Build build(Path folder, String... sources) {
    return Build.tine(folder, List.of("-Atine.check=true"), sources).orFail();
  }

  static String resource(String name) throws IOException {
    try (InputStream in = Checked.class.getResourceAsStream("/check/" + name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    }
  }

  static Object run(Class<?> program) throws ReflectiveOperationException {
    return program.getMethod("run").invoke(null);
  }

  /** All that a JVM of its own prints. It saves no profile unless the arguments name a folder. */
  static String java(Build build, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Dtine.check.reports=none", "-cp"));
    command.add(build.classes() + File.pathSeparator + Build.CLASS_PATH);
    command.addAll(List.of(arguments));
    try (InputStream output =
        new ProcessBuilder(command).redirectErrorStream(true).start().getInputStream()) {
      return new String(output.readAllBytes(), UTF_8).replace("\r", "");
    }
  }

  /** The message of the checker's error, which {@code run()} must throw. */
  static String reportOf(Class<?> program) {
    Throwable thrown = assertThrows(InvocationTargetException.class, () -> run(program)).getCause();
    if (thrown == null || !thrown.getClass().getSimpleName().equals("CheckError")) {
      throw new AssertionError("not the checker's error", thrown);
    }
    return String.valueOf(thrown.getMessage());
  }
}
