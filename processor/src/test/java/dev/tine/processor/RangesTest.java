package dev.tine.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import dev.tine.runtime.Pool;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which loops of calls become one range, and which must still gather their arguments in order. */
class RangesTest {
  private static final String PROGRAM =
      """
      import dev.tine.*;
      import java.util.*;
      import java.util.function.*;

      public class Main {
        static final int[] TABLE = {3, 1, 4, 1, 5};
        @ThreadLocalScratch private static long[] buffer = new long[1];
        static int counter;
        final long[] own = new Random(1).longs(500).toArray();
        int limit = 500;

        @Spawnable
        static long f(long x) {
          for (int turn = 0; turn < 3_000; turn++) x = x * 6364136223846793005L + 1;
          return x;
        }

        @Spawnable
        static long sum(long[] values) {
          return f(values[0]);
        }

        @Spawnable
        static long overwrite(long[] values, int at, long x) {
          values[at] = f(x);
          return x;
        }

        static long viaScratch(long x) {
          buffer[0] = x;
          return buffer[0] + 1;
        }

        static long pick(long[] values, int at) {
          return values[at] + TABLE[at % 5];
        }

        @Spawnable
        long loop(int n, long[] v, LongSupplier next, Map<Integer, Long> recent) {
          long t = 0;
          try {
            LOOP
          } catch (ArithmeticException | ArrayIndexOutOfBoundsException expected) {
            return -t;
          }
          return t;
        }

        public static Object run() {
          long[] v = new Random(2).longs(500).toArray();
          Map<Integer, Long> recent = new LinkedHashMap<>(16, 1, true);
          for (int key = 0; key < 7; key++) recent.put(key, (long) key);
          long result = new Main().loop(500, v, new SplittableRandom(3)::nextLong, recent);
          return List.of(result, Arrays.hashCode(v), recent.toString());
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < n; i++) t = 31 * t + f(i);",
        "for (int i = -n / 2; i <= n - 1; ++i) t = 31 * t + f(i);",
        "for (long i = Long.MAX_VALUE - n; i < Long.MAX_VALUE; i += 1) t = 31 * t + f(i);",
        "for (long i = Long.MIN_VALUE; i < Long.MAX_VALUE; i++) t += f(1 / (i + 1 + Long.MAX_VALUE"
            + " - n));",
        "for (int i = 0; i < 3; i++) t = 31 * t + f(i);",
        "for (int i = 0; i < own.length; i++) t = 31 * t + f(own[i] + limit);",
        "for (int i = 0; i < n; i++) v[i] = f(i);",
        "for (int i = 0; i < n; i++) { long r = f(i); if (r > t) t = r + i; }",
        "for (long x : v) t = 31 * t + f(x);",
        "for (double x : this.own) t = 31 * t + f((long) (x / 3));",
        "for (int i = 0; i < n; i++) t = 31 * t + f(pick(v, i));",
        "for (int i = 0; i < n; i++) t = 31 * t + f(viaScratch(i));",
        "for (int i = 0; i < n; i++) t = 31 * t + sum(new long[] {i});",
        "for (int i = 0; i <= n; i++) t = 31 * t + f(v[i]);",
        "for (int i = 0; i < n; i++) t = 31 * t + f(i) / (i - 300);",
      })
  void aCountedLoopWithHarmlessArgumentsIsARange(String loop) throws Exception {
    assertThat(generatedFor(loop)).contains("calls.addEach(");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < n; i += 2) t = 31 * t + f(i);",
        "for (int i = 0; i < limit; i++) t = 31 * t + f(i);",
        "for (int i = 0; i < n - i; i++) t = 31 * t + f(i);",
        "for (int i = 0; i < n; i++) t = 31 * t + f(i++);",
        "for (int i = 0; i < n; i++) if (i % 3 > 0) t = 31 * t + f(i);",
        "for (int i = 0; i < n; i++) t = 31 * t + (i % 3 > 0 ? f(i) : 0);",
        "for (int i = 0; i < n; i++) { if (i == 400) break; t = 31 * t + f(i); }",
        "for (int i = 0; i < n; i++) { long x = 3L * i; t = 31 * t + f(x); }",
        "for (int i = 0; i < n; i++) t = 31 * t + f(v[0]++);",
        "for (int i = 0; i < n; i++) t = 31 * t + f(counter++);",
        "for (int i = 0; i < n; i++) t = 31 * t + f(next.getAsLong());",
        "for (int i = 0; i < n; i++) t = 31 * t + f(recent.get(i * i % 7));",
        "for (int i = 0; i < n; i++) { v[0] = i; t = 31 * t + f(v[0]); }",
        "for (int i = 0; i < n - 1; i++) t = 31 * t + overwrite(v, i, v[i + 1]);",
        "long[][] box = {v}; for (int i = 0; i < n - 1; i++) t += overwrite(own, i, box[0][i +"
            + " 1]);",
        "final int k = 65; for (int i = 0; i < n; i++) t += f((\"\" + (i < 0 ? 'a' :"
            + " k)).hashCode());",
        "for (long x : v) { v[n - 1]++; t = 31 * t + f(x); }",
        "for (int i = 0; i < n; i++) t += f(Thread.currentThread().hashCode()) * 0;",
        "for (int i = 0; i < n; i++) t += f(System.nanoTime()) * 0;",
        "long[] b = buffer; for (int i = 0; i < n; i++) t = 31 * t + f(b[0] = i);",
        "Random r = new Random(1); for (int i = 0; i < n; i++) t = 31 * t + f(r.nextLong());",
        "var r = new SplittableRandom(1); for (int i = 0; i < n; i++) t +="
            + " f(r.split().nextLong());",
      })
  void anyOtherLoopIsNot(String loop) throws Exception {
    assertThat(generatedFor(loop + "\n t += f(1) + f(2);")).doesNotContain("addEach(");
  }

  /** The generated source, once the program has given plain Java's result. */
  private String generatedFor(String loop) throws Exception {
    String source = PROGRAM.replace("LOOP", loop);
    Object expected = Build.plain(folder, source).run();
    Build build = Build.tine(folder, List.of(), source).orFail();
    try (Pool pool = new Pool(4)) {
      assertThat(pool.submit(() -> build.run()).get()).isEqualTo(expected);
    }
    return build.generated("Main_Tasks");
  }
}
