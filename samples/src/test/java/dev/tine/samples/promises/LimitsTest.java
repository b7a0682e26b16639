package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each stated limit holds, and what goes past it is refused in words that name it. */
@Promise
final class LimitsTest {
  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 4097})
  void aPoolHasFromOneTo4096Workers(int workers) {
    try (Pool pool = new Pool(4096)) {
      for (Executable use :
          List.<Executable>of(() -> new Pool(workers).close(), () -> pool.resize(workers))) {
        assertThat(assertThrows(IllegalArgumentException.class, use))
            .hasMessageThat()
            .contains("from 1 to 4096");
      }
      assertThat(pool.call(Tine::workers)).isEqualTo(4096);
    }
  }

  @Test
  void sparesAndQueuedTasksStopAtTheirSettings() throws Exception {
    List<String> flags = List.of("-Dtine.maxSpares=3", "-Dtine.maxQueued=10");

    assertThat(Jvm.run(flags, Crowd.class))
        .matches("5 running, 10 queued: .*tine\\.maxQueued.*\\R15 finished");
  }

  /** Submits tasks that block, for as long as they start and then until one is refused. */
  static final class Crowd {
    public static void main(String[] arguments) {
      AtomicInteger begun = new AtomicInteger();
      CompletableFuture<Void> release = new CompletableFuture<>();
      Runnable task =
          () -> {
            begun.incrementAndGet();
            release.join();
          };
      try (Pool pool = new Pool(2)) {
        try {
          for (int submitted = 1; submitted < 100; submitted++) {
            pool.execute(task);
            Work.spinUntil(() -> pool.stats().queued() == 0, submitted <= 5 ? 40_000 : 10);
          }
        } catch (RejectedExecutionException refusal) {
          System.out.printf(
              "%s running, %d queued: %s%n", begun, pool.stats().queued(), refusal.getMessage());
        }
        release.complete(null);
      }
      System.out.println(begun + " finished");
    }
  }
}
