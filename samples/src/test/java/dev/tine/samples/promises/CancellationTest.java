package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.DAYS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.Spawnable;
import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A cancel or a {@code shutdownNow} stops running work, a close waits, and an interrupt is kept.
 */
@Promise
final class CancellationTest {
  private final CountDownLatch begun = new CountDownLatch(1);
  private final CountDownLatch stopped = new CountDownLatch(1);

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aCancelStopsARunningRecursion(int workers) throws InterruptedException {
    try (Pool pool = new Pool(workers)) {
      cancelOnceBegun(pool.call(() -> Tine.spawn(() -> Work.endless(begun, stopped))));

      assertThat(pool.call(() -> Work.fib(25))).isEqualTo(Work.FIB_25);
    }
  }

  @Test
  void aCancelFollowsTheWorkIntoAnotherPool() throws InterruptedException {
    try (Pool outer = new Pool(1);
        Pool inner = new Pool(1)) {
      cancelOnceBegun(outer.submit(() -> inner.call(() -> Work.endless(begun, stopped))));
    }
  }

  @Test
  void joiningACancelledTaskThrowsWhileItStillRuns() throws InterruptedException {
    try (Pool pool = new Pool(2)) {
      Callable<Boolean> deaf =
          () -> {
            begun.countDown();
            return stopped.await(1, DAYS);
          };
      Task<Boolean> task = pool.call(() -> Tine.spawn(deaf));
      begun.await();

      assertThat(task.cancel(false)).isTrue();
      assertThrows(CancellationException.class, task::join);
      stopped.countDown();
    }
  }

  @Test
  void shutdownNowStopsARunningRecursion() throws InterruptedException {
    Pool pool = new Pool(3);
    Future<Long> task = pool.submit(() -> Work.endless(begun, stopped));
    begun.await();
    pool.shutdownNow();

    assertThat(pool.awaitTermination(1, DAYS)).isTrue();
    assertThat(stopped.getCount()).isEqualTo(0);
    assertThat(task.isCancelled()).isTrue();
  }

  @Spawnable
  static long square(long x) {
    return x * x;
  }

  /** The JIT inlines all of this, and could then hoist any plain test for a cancellation. */
  @Spawnable
  static long endlessRange() {
    long total = 0;
    for (long i = 0; i < Long.MAX_VALUE; i++) {
      total += square(i);
    }
    return total;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aCompiledLoopOfTinyCallsStops(int workers) throws Exception {
    Pool pool = new Pool(workers);
    Future<Long> loop = pool.submit(CancellationTest::endlessRange);
    Thread.sleep(500);

    assertThat(loop.cancel(false)).isTrue();

    pool.shutdown();
    assertThat(pool.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void closeWaitsForAcceptedWorkAndRefusesMore() {
    AtomicInteger finished = new AtomicInteger();
    Pool pool = new Pool(2);
    for (int i = 0; i < 6; i++) {
      pool.execute(() -> {
        Work.spin(Work.CHANCE_MILLIS / 3);
        finished.incrementAndGet();
      });
    }
    pool.close();

    assertThat(finished.get()).isEqualTo(6);
    assertThrows(RejectedExecutionException.class, () -> pool.execute(() -> {}));
  }

  @Test
  void closeReturnsAfterACallWhoseOnlyForksWereInAJoinedTask() {
    Pool pool = new Pool(2);
    IntConsumer joinATask = index -> Tine.spawn(() -> Work.fib(25)).join();
    for (int i = 0; i < 20; i++) {
      pool.call(() -> {
        Work.leaves(0, 1, joinATask);
        return null;
      });
    }
    pool.close();

    assertThat(pool.isTerminated()).isTrue();
  }

  @Test
  void anInterruptAtAJoinIsKeptAndIsNoFailure() {
    Thread caller = Thread.currentThread();
    Overlap.run(
        () -> {},
        () -> {
          Work.spinUntil(() -> caller.getState() != Thread.State.RUNNABLE);
          caller.interrupt();
          Work.spin(Work.CHANCE_MILLIS);
        });

    assertThat(Thread.interrupted()).isTrue();
  }

  private void cancelOnceBegun(Future<Long> task) throws InterruptedException {
    begun.await();
    assertThat(task.cancel(false)).isTrue();
    stopped.await();
  }
}
