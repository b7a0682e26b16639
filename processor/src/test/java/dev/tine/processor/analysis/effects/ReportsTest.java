package dev.tine.processor.analysis.effects;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.OptionsProcessor;
import dev.tine.processor.TineProcessor;
import dev.tine.processor.testing.Build;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ReportsTest {
  private static final String LEDGER =
      """
      class Ledger {
        @dev.tine.Spawnable static long total(int lo, int hi) {
          if (hi - lo == 1) return Prices.of(lo);
          return total(lo, (lo + hi) / 2) + total((lo + hi) / 2, hi);
        }
      }
      """;

  private static final String PRICES =
      """
      class Prices {
        private static long sold;
        static long of(int item) { return item + surcharge() + fib(9); }
        private static long surcharge() { return sold++; }
        @Spawnable static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
      }
      """;

  private static final String REPORT =
      """
      Ledger.java:4: error: [shared-write] Calls to Ledger.total would overlap, but \
      Prices.surcharge writes Prices.sold, and two of the calls would use that same place.
          Ledger.total (Ledger.java:4)
          Ledger.total (Ledger.java:3)
          Prices.of (Prices.java:3)
          Prices.surcharge (Prices.java:4)
        Return the value and fold it, put Tine.sync() between calls that must follow one another, \
      or make a buffer @ThreadLocalScratch. If it is safe, say so with @Independent.\
      """;

  @TempDir Path folder;

  @Test
  void anErrorHasATagTheUsersLineTheChainOfCallsAndARemedy() {
    assertThat(Build.tine(folder, LEDGER, PRICES).messages()).isEqualTo(REPORT);
  }

  @Test
  void aHelperInARewrittenClassFileGetsTheSameReport() throws IOException {
    Path classes = Build.tine(folder, PRICES).orFail().classes();
    List<String> options =
        List.of("-cp", classes + File.pathSeparator + Build.CLASS_PATH, "-d", classes.toString());
    Path ledger = Files.writeString(folder.resolve("Ledger.java"), LEDGER);
    Build incremental =
        Build.of(
            classes,
            options,
            List.of(new OptionsProcessor(), new TineProcessor()),
            List.of(ledger));
    assertThat(incremental.messages()).isEqualTo(REPORT);
  }

  @Test
  void oneBuildReportsEachOffenderOnce() {
    Build build =
        Build.tine(
            folder,
            """
            class Main {
              static int count;
              @Spawnable static void f(int n, List<Integer> out, Runnable tick) {
                count++;
                out.add(n);
                tick.run();
                System.out.println(n);
                if (n > 3) { f(n - 1, out, tick); f(n - 2, out, tick); f(n - 3, out, tick); }
              }
              @Spawnable static int g(int n, boolean[] seen) {
                if (seen[n]) return 0;
                seen[n] = true;
                return 1 + g(n / 2, seen) + g(n / 3, seen);
              }
            }
            """);
    assertThat(
            build.said().stream()
                .map(one -> one.line() + " " + one.text().split(" ", 2)[0])
                .toList())
        .containsExactly(
            "4 [shared-write]",
            "5 [shared-change]",
            "6 [callback]",
            "7 [io]",
            "12 [visited-marks]");
  }
}
