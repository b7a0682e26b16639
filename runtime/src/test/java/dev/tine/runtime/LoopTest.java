package dev.tine.runtime;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class LoopTest {
  @AutoClose private final Pool pool = new Pool(4);

  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "6, 5",
    "5, 6",
    "0, 129",
    "-50001, 50000",
    "2147383647, 2147483647",
    "-2147483648, -2147383648",
    "2147483647, -2147483648"
  })
  void aRangeIsCoveredExactlyOnce(int from, int to) {
    int count = (int) Math.max(0, (long) to - from);
    AtomicIntegerArray visits = new AtomicIntegerArray(count);

    Pools.run(pool, () -> Tine.forEach(from, to, i -> visits.incrementAndGet(i - from)));
    long sum = pool.call(() -> Tine.reduceLong(from, to, 0, i -> i, Long::sum));

    assertThat(IntStream.range(0, count).filter(i -> visits.get(i) != 1).count()).isEqualTo(0);
    assertThat(sum).isEqualTo(LongStream.range(from, to).sum());
  }

  @Test
  void theWidestRangeBeginsAtItsFirstIndex() {
    Runnable loop =
        () ->
            Tine.forEach(
                Integer.MIN_VALUE,
                Integer.MAX_VALUE,
                i -> {
                  throw new IllegalStateException(Integer.toString(i));
                });

    Exception thrown = assertThrows(IllegalStateException.class, () -> Pools.run(pool, loop));

    assertThat(thrown).hasMessageThat().isEqualTo("-2147483648");
  }

  @Test
  @SuppressWarnings("JdkObsolete") // It is the list without random access.
  void eachItemOfAnyKindOfListIsVisited() {
    List<Integer> items = IntStream.range(0, 70_000).boxed().toList();
    for (List<Integer> list :
        List.of(items, Collections.unmodifiableList(new LinkedList<>(items)))) {
      LongAdder sum = new LongAdder();

      Pools.run(pool, () -> Tine.forEach(list, item -> sum.add(item)));

      assertThat(sum.sum()).isEqualTo(LongStream.range(0, 70_000).sum());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 17, 1_000, 70_000})
  void anIdentityIsUsedOnceOnTheFarLeft(int size) {
    String digits = IntStream.range(0, size).mapToObj(Integer::toString).collect(joining());

    assertThat(pool.call(() -> Tine.reduce(0, size, ">", Integer::toString, String::concat)))
        .isEqualTo(">" + digits);
    assertThat(pool.call(() -> Tine.reduceLong(0, size, 7, i -> 1, Long::sum))).isEqualTo(size + 7);
    assertThat(pool.call(() -> Tine.reduceDouble(0, size, 0.5, i -> 1, Double::sum)))
        .isEqualTo(size + 0.5);
  }

  @Test
  void aReductionMayCarryNulls() {
    assertThat(
            pool.call(() ->
                Tine.<String>reduce(
                    0, 500, null, i -> i == 321 ? "found" : null, (a, b) -> a != null ? a : b)))
        .isEqualTo("found");
  }

  @Test
  void loopsNest() {
    long pairs =
        pool.call(() ->
            Tine.reduceLong(
                0, 2_000, 0, row -> Tine.reduceLong(0, row, 0, i -> 1, Long::sum), Long::sum));

    assertThat(pairs).isEqualTo(2_000 * 1_999 / 2);
  }

  @Test
  void oneWorkerRunsALoopInOrderOnTheCaller() {
    List<Integer> order = new ArrayList<>();
    pool.resize(1);

    Pools.run(pool, () -> Tine.forEach(0, 100_000, i -> order.add(i + Tine.workerId())));

    assertThat(order).isEqualTo(IntStream.range(0, 100_000).boxed().toList());
  }

  @Test
  void aThiefsTraceLeadsBackToTheCaller() {
    Runnable failing =
        () -> {
          throw new IllegalStateException();
        };

    Exception thrown = assertThrows(IllegalStateException.class, () -> Pools.steal(pool, failing));

    assertThat(Stream.of(thrown.getStackTrace()).map(StackTraceElement::getMethodName).toList())
        .containsAtLeast("steal", "aThiefsTraceLeadsBackToTheCaller")
        .inOrder();
  }

  @Test
  void aNullArgumentIsRefusedEvenWithNothingToDo() {
    List<Executable> calls =
        List.of(
            () -> Tine.forEach(0, 0, null),
            () -> Tine.forEach(List.of(), null),
            () -> Tine.forEach(null, item -> {}),
            () -> Tine.reduceLong(0, 0, 0, null, Long::sum),
            () -> Tine.reduceLong(0, 0, 0, i -> i, null),
            () -> Tine.reduceDouble(0, 0, 0, null, Double::sum),
            () -> Tine.reduceDouble(0, 0, 0, i -> i, null),
            () -> Tine.reduce(0, 0, "", null, String::concat),
            () -> Tine.reduce(0, 0, "", Integer::toString, null));

    calls.forEach(call -> assertThrows(NullPointerException.class, call));
  }
}
