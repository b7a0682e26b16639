package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.DAYS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** When a call returns or throws, all the work that it started has ended. */
@Promise
final class AllWorkEndedTest {
  /** Neither volatile nor locked: the join alone must publish it. */
  private boolean written;

  @Test
  void aCallThatReturnsWaitsForItsThief() {
    try (Pool pool = new Pool(2)) {
      Overlap.in(pool, () -> {}, this::writeLate);

      assertThat(written).isTrue();
    }
  }

  @Test
  void aCallThatThrowsWaitsForItsThief() {
    try (Pool pool = new Pool(2)) {
      assertThrows(IOException.class, () -> Overlap.in(pool, this::fail, this::writeLate));

      assertThat(written).isTrue();
    }
  }

  @Test
  void aSpawnedTaskOutlivesTheCall() {
    CountDownLatch returned = new CountDownLatch(1);
    try (Pool pool = new Pool(2)) {
      Task<Boolean> task = pool.call(() -> Tine.spawn(() -> returned.await(1, DAYS)));
      returned.countDown();

      assertThat(task.join()).isTrue();
    }
  }

  private void fail() throws IOException {
    throw new IOException();
  }

  private void writeLate() {
    Work.spin(Work.CHANCE_MILLIS);
    written = true;
  }
}
