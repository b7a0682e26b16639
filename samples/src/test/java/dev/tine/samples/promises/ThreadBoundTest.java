package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One caller keeps at most N threads working, and a join never starts a thread. */
@Promise
final class ThreadBoundTest {
  private final AtomicInteger working = new AtomicInteger();
  private final AtomicInteger most = new AtomicInteger();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void nestedCallsLoopsAndSpawnsShareTheSameThreads(int workers) {
    withNoSpare(
        workers,
        pool -> {
          most.set(0);
          pool.call(() -> {
            Work.leaves(0, 4, outer -> Tine.forEach(0, 4, inner -> spawnTwo()));
            return null;
          });
        });

    assertThat(most.get()).isAtMost(workers);
  }

  @Test
  void noThreadTakesThePlaceOfOneThatWaitsAtAJoin() {
    withNoSpare(
        2,
        pool -> {
          most.set(0);
          Overlap.in(
              pool,
              () -> {},
              () -> {
                pool.execute(() -> work(1));
                work(Work.CHANCE_MILLIS);
              });
        });

    assertThat(most.get()).isEqualTo(1);
  }

  /** On a loaded machine a wait for one of the JVM's locks can be long enough to earn a spare. */
  private static void withNoSpare(int workers, Consumer<Pool> scenario) {
    for (int attempt = 0; attempt < 10; attempt++) {
      Pool pool = new Pool(workers);
      try (pool) {
        scenario.accept(pool);
      }
      if (pool.stats().spares() == 0) {
        return;
      }
    }
    throw new AssertionError("each attempt called a spare thread");
  }

  private void spawnTwo() {
    Task<Void> first = Tine.spawn(() -> work(1));
    Task<Void> second = Tine.spawn(() -> work(1));
    second.join();
    first.join();
  }

  private void work(long millis) {
    most.accumulateAndGet(working.incrementAndGet(), Math::max);
    Work.spin(millis);
    working.decrementAndGet();
  }
}
