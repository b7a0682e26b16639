package dev.tine.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tine.processor.testing.Build;
import dev.tine.runtime.Pool;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The programs are the member classes of two resources, and their names say what they do. */
class RacesTest {
  private static final Pattern ACCESS = Pattern.compile("(?:read|write) at .*:(\\d+)\\)");

  @TempDir static Path folder;

  @TestFactory
  Stream<DynamicTest> aRaceIsReportedWithItsLinesAndNoOthers() throws Exception {
    String source = Checked.resource("Racy.java");
    Class<?> all = Checked.build(folder, source).loader().loadClass("check.Racy");
    return programs(all)
        .map(program -> dynamicTest(program.getSimpleName(), () -> assertNamed(program, source)));
  }

  @TestFactory
  Stream<DynamicTest> aProgramWithNoRaceGivesPlainJavasResult() throws Exception {
    String source = Checked.resource("Safe.java");
    ClassLoader plain = Build.plain(folder, source).loader();
    Class<?> all = Checked.build(folder, source).loader().loadClass("check.Safe");
    return programs(all)
        .map(program -> dynamicTest(program.getSimpleName(), () -> assertSame(program, plain)));
  }

  private static Stream<Class<?>> programs(Class<?> all) {
    return Arrays.stream(all.getClasses()).sorted(Comparator.comparing(Class::getName));
  }

  private static void assertSame(Class<?> program, ClassLoader plain) throws Exception {
    Class<?> reference = plain.loadClass(program.getName());
    // Without the processor a scratch field is shared, so the reference's loops must not overlap.
    try (Pool serial = new Pool(1)) {
      assertThat(Checked.run(program)).isEqualTo(serial.submit(() -> Checked.run(reference)).get());
    }
  }

  private static void assertNamed(Class<?> program, String source) {
    String report = Checked.reportOf(program);
    Set<Integer> named = new TreeSet<>();
    ACCESS.matcher(report).results().forEach(access -> named.add(Integer.valueOf(access.group(1))));
    assertWithMessage(report).that(named).isEqualTo(markedLines(program, source));
  }

  private static Set<Integer> markedLines(Class<?> program, String source) {
    List<String> lines = source.lines().toList();
    Set<Integer> marked = new TreeSet<>();
    int index = lines.indexOf("  public static class " + program.getSimpleName() + " {");
    for (; !lines.get(index).equals("  }"); index++) {
      if (lines.get(index).endsWith("// here")) {
        marked.add(index + 1);
      }
    }
    return marked;
  }
}
