package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.Spawnable;
import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** The caller gets the very exception that comes first in source order. */
@Promise
final class FirstFailureTest {
  private final AtomicReference<IOException> first = new AtomicReference<>();
  private final CountDownLatch laterFailed = new CountDownLatch(1);

  @Test
  void aThiefsCheckedExceptionBeatsALaterOneThatWasThrownSooner() {
    IOException thrown =
        assertThrows(IOException.class, () -> Overlap.run(() -> {}, this::earlier, this::later));

    assertThat(thrown).isSameInstanceAs(first.get());
    assertThat(thrown.getSuppressed()).isEmpty();
    assertThat(thrown.getStackTrace()[0].getMethodName()).isEqualTo("earlier");
    assertThat(Arrays.toString(thrown.getStackTrace())).contains("(Overlap.java:");
  }

  @Test
  void aLoopThrowsTheFailureWithTheLowestIndex() {
    IntConsumer body =
        index -> {
          if (index >= 700) {
            throw new IllegalStateException("at " + index);
          }
          Work.giveWay();
        };

    Work.withSteals(
        3,
        () ->
            assertThat(assertThrows(IllegalStateException.class, () -> Tine.forEach(0, 999, body)))
                .hasMessageThat()
                .isEqualTo("at 700"));
  }

  @Test
  void aLaterCallsArgumentWaitsItsTurn() {
    try (Pool pool = new Pool(2)) {
      assertThrows(NegativeArraySizeException.class, () -> pool.call(() -> lengths(-1, 0)));
      assertThrows(ArithmeticException.class, () -> pool.call(() -> lengths(1, 0)));
    }
  }

  @Spawnable
  static int lengths(int size, int divisor) {
    return length(size) + length(size / divisor);
  }

  @Spawnable
  static int length(int size) {
    return new int[size].length;
  }

  private void earlier() throws IOException, InterruptedException {
    laterFailed.await();
    Work.spin(Work.CHANCE_MILLIS);
    first.set(new IOException());
    throw first.get();
  }

  private void later() {
    laterFailed.countDown();
    throw new IllegalStateException();
  }
}
