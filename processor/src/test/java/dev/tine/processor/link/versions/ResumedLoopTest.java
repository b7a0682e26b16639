package dev.tine.processor.link.versions;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import dev.tine.runtime.Pool;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An outermost call that starts in place, and is asked to share in the middle of its loop. */
class ResumedLoopTest {
  /**
   * Where a build has an unasked version, the call starts in it. From iteration 40 on the worker is
   * asked, and no call ends until the resumed version and a thief have each begun one.
   */
  private static final String PROGRAM =
      """
      import dev.tine.runtime.Tine;
      import dev.tine.runtime.scheduler.History;
      import dev.tine.runtime.scheduler.Worker;

      public class Main {
        static volatile Thread caller;
        static volatile boolean resumed;
        static volatile boolean stolen;
        final long own = 7;

        @Independent
        static void meet(long x) {
          if (caller == null) return;
          if (Thread.currentThread() != caller) {
            stolen = true;
          } else if (Arrays.toString(new Throwable().getStackTrace()).contains("loop$resumed")) {
            resumed = true;
          } else {
            if (x >= 40) Worker.entering().ask = true;
            return;
          }
          while (!resumed || !stolen) Thread.onSpinWait();
        }

        @Spawnable
        static long f(long x) {
          meet(x);
          return x * 6364136223846793005L + 1;
        }

        @Spawnable
        String loop(int n, long[] v, List<Long> list, double scale) {
          long t = own;
          float seen = 0.5f;
          try {
            LOOP
          } catch (ArithmeticException expected) {
            return "stopped at " + t + " " + seen;
          }
          return t * scale + " " + seen;
        }

        public static Object run() throws Exception {
          long[] v = java.util.stream.LongStream.range(0, 500).toArray();
          List<Long> list = Arrays.stream(v).boxed().toList();
          for (var method : Main.class.getDeclaredMethods()) {
            if (method.getName().equals("loop$unasked")) {
              caller = Tine.workers() > 1 ? Thread.currentThread() : null;
              Worker worker = Worker.entering();
              worker.enter(History.create(1, "test", "Main"));
              worker.ask = false;
              Object result = method.invoke(null, new Main(), 500, v, list, 1.5, worker);
              worker.leave();
              return List.of(result, resumed && stolen);
            }
          }
          return List.of(new Main().loop(500, v, list, 1.5), false);
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < n; i++) t = 31 * t + f(i);",
        "for (long i = -3; i <= n - 4; i++) { t = 31 * t + f(i); seen += i; }",
        "for (long x : v) t = 31 * t + f(x);",
        "for (int i = 0; i < n; i++) t = 31 * t + f(i) / (i - 300);",
        "for (Long x : list) t = 31 * t + f(x);",
        "for (int i = 0; i < n; i++) { if (i % 7 == 0) continue; long x = i; t = 31 * t + f(x); }",
        "for (int i = 0; i < n; i += 25) for (int j = 0; j < 25; j++) t = 31 * t + f(i + j);",
        "for (int i = 0; i < n; i++) { long x = i + 0 / (i - 300); t = 31 * t + f(x); }",
        "int i = 0; while (i < n) { t = 31 * t + f(i); i++; } seen = i;",
      })
  void itSharesTheRestAndGivesPlainJavasResult(String loop) throws Exception {
    String source = PROGRAM.replace("LOOP", loop);
    Object expected = runOn(1, Build.plain(folder, source)).get(0);
    Build build = Build.tine(folder, source).orFail();
    assertThat(runOn(1, build)).containsExactly(expected, false);
    assertThat(runOn(2, build)).containsExactly(expected, true);
  }

  private static List<?> runOn(int workers, Build build) throws Exception {
    try (Pool pool = new Pool(workers)) {
      return (List<?>) pool.submit(() -> build.run()).get();
    }
  }
}
