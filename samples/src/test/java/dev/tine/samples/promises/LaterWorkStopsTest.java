package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.runtime.Tine;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** After a failure, later work stops at its next call or iteration, and earlier work finishes. */
@Promise
final class LaterWorkStopsTest {
  private final CountDownLatch begun = new CountDownLatch(1);
  private final CountDownLatch stopped = new CountDownLatch(1);

  @Test
  void aLaterRecursionStopsEvenUnderACatch() {
    AtomicInteger caught = new AtomicInteger();
    Executable stubborn =
        () -> {
          for (int attempt = 0; attempt < 3; attempt++) {
            try {
              Work.endless(begun, stopped);
            } catch (Throwable swallowed) {
              caught.incrementAndGet();
            }
          }
        };

    assertThrows(IOException.class, () -> Overlap.run(this::failOnceBegun, stubborn));
    assertThat(caught.get()).isEqualTo(3);
  }

  @Test
  void aLaterLoopStops() {
    IntConsumer slow =
        index -> {
          begun.countDown();
          Work.spin(1);
        };

    assertThrows(
        IOException.class,
        () -> Overlap.run(this::failOnceBegun, () -> Tine.forEach(0, Integer.MAX_VALUE, slow)));
  }

  @Test
  void laterWorkStopsWhileEarlierWorkGoesOnAndFinishes() {
    long[] earlierResult = new long[1];
    Executable earlier =
        () -> {
          stopped.await();
          earlierResult[0] = Work.fib(25);
        };

    assertThrows(
        IOException.class,
        () ->
            Overlap.run(
                earlier, this::failOnceBegun, () -> Work.endless(begun, stopped), () -> {}));
    assertThat(earlierResult[0]).isEqualTo(Work.FIB_25);
  }

  /** A class whose initialiser throws can never be used again. */
  @Test
  void aClassInitialiserInLaterWorkIsLeftToFinish() {
    Executable failOnceInitialising =
        () -> {
          INITIALISING.await();
          throw new IOException();
        };

    assertThrows(IOException.class, () -> Overlap.run(failOnceInitialising, Table::value));
    assertThat(Table.value()).isEqualTo(Work.FIB_25);
  }

  private static final CountDownLatch INITIALISING = new CountDownLatch(1);

  private static final class Table {
    private static final long VALUE;

    static {
      INITIALISING.countDown();
      Work.spin(Work.CHANCE_MILLIS);
      VALUE = Work.fib(25);
    }

    static long value() {
      return VALUE;
    }
  }

  private void failOnceBegun() throws IOException, InterruptedException {
    begun.await();
    throw new IOException();
  }
}
