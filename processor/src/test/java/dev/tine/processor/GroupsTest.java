package dev.tine.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where groups start and end, as {@code -Atine.explain} and the serial warning tell it. */
class GroupsTest {
  private static final String SOURCE =
      """
      class Main {
        @Spawnable static long expression(int n) {
          return n < 2 ? n : 1 + Math.max(expression(n - 1), expression(n - 2));
        }
        @Spawnable static long guards(int n) {
          long total = 1;
          if (n > 1) total += guards(n - 1);
          if (n > 2) total += guards(n - 2);
          return total;
        }
        @Spawnable static long loop(int n) {
          long best = 0;
          for (int i = 0; i < n; i++) {
            long found = loop(i);
            if (found > best) best = found;
          }
          return best + 1;
        }
        @Spawnable static long needsResult(int n) {
          if (n < 3) return n;
          long a = needsResult(n - 1);
          long b = needsResult(n - 2);
          long c = needsResult((int) (a % n));
          return b + c;
        }
        @Spawnable static void synced(int[] v, int lo, int n) {
          if (n < 4) return;
          synced(v, lo, n / 4);
          synced(v, lo + n / 4, n / 4);
          dev.tine.runtime.Tine.sync();
          synced(v, lo + n / 2, n / 4);
          synced(v, lo + n - n / 4, n / 4);
        }
        @Spawnable static long guardedByTry(int n) {
          if (n < 2) return n;
          long a = guardedByTry(n - 1);
          try { a += guardedByTry(n - 2); } catch (ArithmeticException e) { a++; }
          return a;
        }
        @Spawnable static boolean shortCircuit(int n) {
          return n == 0 || (n > 0 && (shortCircuit(n - 2) || shortCircuit(n - 3)));
        }
        @Spawnable static int earlyExit(int n) {
          for (int i = 0; i < n; i++) if (earlyExit(i) > 3) return i;
          return n;
        }
        @Spawnable static long inLambda(int n) {
          return java.util.stream.IntStream.range(0, n).mapToLong(i -> inLambda(i)).sum();
        }
        @Spawnable static long leaf(int n) { return n; }
        @Spawnable static long leaves(int n) { return leaf(n) + leaf(n + 1); }
      }
      """;

  private static Build build;

  @BeforeAll
  static void compile(@TempDir Path folder) {
    build = Build.tine(folder, List.of("-Atine.explain=true"), SOURCE).orFail();
  }

  private static String about(String method) {
    return build.said().stream()
        .filter(message -> message.text().contains("in Main." + method + "("))
        .map(Build.Message::toString)
        .collect(Collectors.joining("\n"));
  }

  @Test
  void callsInOneExpressionOverlap() {
    assertThat(about("expression"))
        .isEqualTo(
            "Main.java:3: note: [explain] in Main.expression(int), the calls to expression (line"
                + " 3), expression (line 3) overlap. The group ends because no other call follows"
                + " in its block.");
  }

  @Test
  void guardedCallsOverlap() {
    assertThat(about("guards")).contains("guards (line 7), guards (line 8) overlap");
  }

  @Test
  void foldingThroughALocalAndAnIfDoesNotEndALoop() {
    assertThat(about("loop")).contains("loop (line 14) overlap across the loop's iterations");
  }

  @Test
  void aGroupEndsWhereAnArgumentNeedsAResult() {
    assertThat(about("needsResult"))
        .endsWith(
            "(line 21), needsResult (line 22) overlap. The group ends because line 23 waits for"
                + " line 21: it needs a.");
  }

  @Test
  void syncEndsOneGroupAndAnotherStartsAfterIt() {
    assertThat(about("synced"))
        .containsMatch("line 28.*line 29.*line 30 calls Tine.sync.*\n.*line 31.*line 32");
  }

  @Test
  void aMethodInWhichNothingOverlapsGetsAWarningThatSaysWhy() {
    assertThat(about("guardedByTry")).containsMatch(":34: warning: .serial.*edge of a try block");
    assertThat(about("shortCircuit")).containsMatch(":40: warning: .serial.*under && or \\|\\|");
    assertThat(about("earlyExit")).containsMatch(":43: warning: .serial.*decides whether it runs");
    assertThat(about("inLambda")).containsMatch(":47: warning: .serial.*outside lambdas");
  }

  @Test
  void aMethodThatAnotherGroupForksGetsNoWarning() {
    assertThat(about("leaves")).contains("leaf (line 51), leaf (line 51) overlap");
    assertThat(about("leaf")).isEmpty();
  }
}
