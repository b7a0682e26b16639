package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tine.Spawnable;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The serial rule holds for any number of workers and any schedule. */
@Promise
final class SerialRuleTest {
  private static final int TERMS = 2_000;

  /** Makes the sum depend on the order of all its terms. */
  private static final double DECAY = 0.999;

  @Spawnable
  static String digits(int from, int to) {
    if (to - from == 1) {
      return Integer.toString(from);
    }
    int middle = (from + to) >>> 1;
    return digits(from, middle) + digits(middle, to);
  }

  @Spawnable
  static double series() {
    double sum = 0;
    for (int i = 0; i < TERMS; i++) {
      sum = DECAY * sum + term(i);
    }
    return sum;
  }

  @Spawnable
  static double term(int index) {
    return plainTerm(index);
  }

  private static double plainTerm(int index) {
    double term = index;
    for (int i = 0; i < 20; i++) {
      term = StrictMath.tan(term);
    }
    return term;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 16})
  void resultsAreCombinedInSourceOrder(int workers) {
    String expected = IntStream.range(0, 50_000).mapToObj(Integer::toString).collect(joining());

    Work.withSteals(workers, () -> assertThat(digits(0, 50_000).equals(expected)).isTrue());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 16})
  void aLoopOfCallsFoldsFloatingPointBitForBit(int workers) {
    double expected =
        IntStream.range(0, TERMS)
            .mapToDouble(SerialRuleTest::plainTerm)
            .reduce(0, (sum, term) -> DECAY * sum + term);

    Work.withSteals(workers, () -> assertThat(series()).isEqualTo(expected));
  }
}
