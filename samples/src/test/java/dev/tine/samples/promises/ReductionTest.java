package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A reduction needs only associativity, and gives the same bits for any number of workers. */
@Promise
final class ReductionTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 16})
  void aSumOfDoublesHasTheBitsThatOneWorkerGives(int workers) {
    try (Pool one = new Pool(1)) {
      double expected = one.call(ReductionTest::illConditionedSum);

      Work.withSteals(workers, () -> assertThat(illConditionedSum()).isEqualTo(expected));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 16})
  void operandsAreGroupedAsOneWorkerGroupsThem(int workers) {
    try (Pool one = new Pool(1)) {
      long expected = one.call(ReductionTest::hashOfTheGrouping);

      Work.withSteals(workers, () -> assertThat(hashOfTheGrouping()).isEqualTo(expected));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 16})
  void operandsKeepTheirOrder(int workers) {
    String expected = IntStream.range(0, 20_000).mapToObj(Integer::toString).collect(joining());

    Work.withSteals(
        workers,
        () -> {
          String actual = Tine.reduce(0, 20_000, "", Integer::toString, String::concat);
          assertThat(actual.equals(expected)).isTrue();
        });
  }

  private static double illConditionedSum() {
    return Tine.reduceDouble(0, 100_003, 0, i -> StrictMath.tan(i), Double::sum);
  }

  /** The operator is not associative, so any change of grouping shows. */
  private static long hashOfTheGrouping() {
    return Tine.reduceLong(0, 1_000_003, 0, i -> i, (left, right) -> 31 * left + 17 * right);
  }
}
