package dev.tine.processor.check;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Type;

class CheckedBuildTest {
  private static final String FILL =
      """
      public class Main {
        @Spawnable(size = "hi - lo", threshold = 1_000)
        static void fill(int[] v, int lo, int hi, int extra) {
          if (hi - lo <= 100) {
            for (int i = lo; i < hi + extra; i++) v[i] = i;
            return;
          }
          fill(v, lo, (lo + hi) / 2, extra);
          fill(v, (lo + hi) / 2, hi, extra);
        }

        public static void main(String[] args) {
          int size = Integer.parseInt(args[0]);
          fill(new int[size + 1], 0, size, Integer.parseInt(args[1]));
          System.out.println("ended");
        }
      }
      """;

  @TempDir static Path folder;
  private static Build fill;

  @BeforeAll
  static void build() {
    fill = Checked.build(folder, FILL);
  }

  @Test
  void anOrdinaryBuildCarriesNothingOfTheChecker() throws Exception {
    assertThat(fill.files().toString()).contains("dev/tine/checked/");
    assertThat(Build.tine(folder, FILL).orFail().files().toString()).doesNotContain("dev/tine/");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Call", "Calls"})
  void aStandInHasEveryMethodThatGeneratedCodeMayCall(String name) throws Exception {
    assertThat(methodsOf("dev.tine.processor.check.tracking." + name))
        .containsAtLeastElementsIn(methodsOf("dev.tine.runtime.scheduler." + name));
  }

  private static List<String> methodsOf(String type) throws ClassNotFoundException {
    return Arrays.stream(Class.forName(type).getDeclaredMethods())
        .filter(method -> (method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
        .map(method ->
            (method.getName() + Type.getMethodDescriptor(method))
                .replaceAll("dev/tine/[a-z/]+", ""))
        .toList();
  }

  @Test
  void aBuildWithNoAnnotationIsCheckedAndGetsNoWarning() throws Exception {
    String source =
        """
        public class Main {
          static int last;
          public static void run() { dev.tine.runtime.Tine.forEach(0, 2, i -> last = i); }
        }
        """;
    Build build = Build.tine(folder, List.of("-Atine.check=true", "-Xlint:all,-path"), source);
    assertThat(build.messages()).isEmpty();
    assertThat(Checked.reportOf(build.loader().loadClass("Main"))).contains("field Main.last");
  }

  @Test
  void aMethodTooLargeForProbesIsNamedAndStillRuns() throws Exception {
    String source =
        "public class Main { public static Object run() { int[] v = {0}; %s return v[0]; } }"
            .formatted("v[0]++;\n".repeat(3_000));
    Build build = Checked.build(folder, source);
    assertThat(build.messages()).contains("[check-limit] Main.run is too large");
    assertThat(build.run()).isEqualTo(3_000);
  }

  @Test
  void thresholdsCanBeIgnoredSoThatASmallInputIsChecked() throws Exception {
    assertThat(Checked.java(fill, "Main", "800", "1")).contains("ended");
    assertThat(Checked.java(fill, "-Dtine.check.ignoreThresholds=true", "Main", "800", "1"))
        .contains("[race] two calls that may overlap touch index 100 of int[801]");
  }

  @Test
  void aRunStopsAtTheStatedLimit() throws Exception {
    assertThat(Checked.java(fill, "-Dtine.check.limit=5000", "Main", "8000", "0"))
        .contains("[check-limit] this call touches more than 5000 fields and elements");
  }

  @Test
  void aRunStopsBeforeItFillsTheHeap() throws Exception {
    assertThat(Checked.java(fill, "-Xmx48m", "Main", "5000000", "0"))
        .contains("[check-limit] the heap is full");
  }

  @Test
  void aBadLimitIsNamed() throws Exception {
    assertThat(Checked.java(fill, "-Dtine.check.limit=many", "Main", "8000", "0"))
        .contains("tine.check.limit must be a positive whole number, but is \"many\"");
  }
}
