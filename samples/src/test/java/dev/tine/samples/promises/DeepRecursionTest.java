package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.Spawnable;
import dev.tine.runtime.Pool;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recursion that plain Java finishes with a quarter of its stack to spare finishes here. */
@Promise
final class DeepRecursionTest {
  /** The interpreter's frames have one size, so plain Java's limit can be measured. */
  @ParameterizedTest
  @ValueSource(strings = {"-Xss256k", "-Xss1m", "-Xss32m"})
  void threeQuartersOfPlainJavasDepthFitOnTheCallerAndOnAThief(String stack) throws Exception {
    assertThat(Jvm.run(List.of("-Xint", "-XX:+UseSerialGC", stack), Comb.class))
        .isEqualTo("true true");
  }

  @Test
  void theWorkersStackSizeIsASetting() throws Exception {
    List<String> flags = List.of("-Xint", "-Xss512k", "-Dtine.stackSize=64m");

    assertThat(Jvm.run(flags, Comb.class, "400000")).isEqualTo("true");
  }

  static final class Comb {
    private static int lowest;

    /** Forks at every level. */
    @Spawnable
    static int length(int left) {
      return left == 0 ? 0 : length(left - 1) + length(0) + 1;
    }

    static int plainLength(int left) {
      lowest = left;
      return left == 0 ? 0 : plainLength(left - 1) + plainLength(0) + 1;
    }

    public static void main(String[] arguments) {
      boolean isGiven = arguments.length > 0;
      int depth = isGiven ? Integer.parseInt(arguments[0]) : plainLimit() / 4 * 3;
      try (Pool pool = new Pool(2)) {
        if (!isGiven) {
          System.out.print((pool.call(() -> length(depth)) == depth) + " ");
        }
        Overlap.in(pool, () -> {}, () -> System.out.print(length(depth) == depth));
      }
    }

    private static int plainLimit() {
      try {
        return plainLength(Integer.MAX_VALUE);
      } catch (StackOverflowError expected) {
        return Integer.MAX_VALUE - lowest;
      }
    }
  }
}
