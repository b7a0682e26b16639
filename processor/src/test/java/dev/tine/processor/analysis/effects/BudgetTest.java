package dev.tine.processor.analysis.effects;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A chain of helpers that each read a field of their own takes quadratic work to sum up. */
final class BudgetTest {
  private static final int LINKS = 900;

  private static final String MAIN =
      """
      class Main {
        static int calls;
        @Spawnable static int hidden(int n) {
          return n < 2 ? Chain.link0() : hidden(n - 1) + hidden(n - 2);
        }
        @Spawnable static int plain(int n) {
          if (n < 2) return count() + Chain.link0();
          return plain(n - 1) + plain(n - 2);
        }
        static int count() { return calls++; }
        @Spawnable @Independent static int vouched(int n) {
          if (n < 2) return Chain.link0();
          return vouched(n - 1) + vouched(n - 2);
        }
        @Spawnable static int light(int n) {
          return n < 2 ? Chain.light() : light(n - 1) + light(n - 2);
        }
      }
      """;

  private static String said;

  @BeforeAll
  static void compile(@TempDir Path folder) {
    String links =
        IntStream.range(0, LINKS)
            .mapToObj(at ->
                "static int v%1$d; static int link%1$d() { return v%1$d + link%2$d(); }\n"
                    .formatted(at, at + 1))
            .collect(Collectors.joining());
    String chain =
        "class Chain { %s static int link%d() { return v0++; } static int light() { return 1; } }"
            .formatted(links, LINKS);
    said = Build.tine(folder, List.of("-proc:only", "-Atine.explain=true"), MAIN, chain).messages();
  }

  @Test
  void aMethodThatRunsTooMuchCodeStaysSerial() {
    assertThat(said).containsMatch(":3: warning: .serial.*more code than Tine can check");
  }

  @Test
  void aConflictInItsOwnClassIsReportedAllTheSame() {
    assertThat(said).contains(":10: error: [shared-write] Calls to Main.plain");
  }

  @Test
  void theAuthorCanVouchForIt() {
    assertThat(said).containsMatch("note: .explain. in Main.vouched.* overlap");
  }

  @Test
  void theOtherMethodsOfItsClassAreCheckedInFull() {
    assertThat(said).containsMatch("note: .explain. in Main.light.* overlap");
  }
}
