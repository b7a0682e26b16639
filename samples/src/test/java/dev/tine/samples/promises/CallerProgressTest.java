package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** A caller makes progress on its own call, and at a join runs nothing of a stranger's. */
@Promise
final class CallerProgressTest {
  @Test
  void aCallerFinishesWhileEveryWorkerIsBusy() throws InterruptedException {
    try (Pool pool = new Pool(2)) {
      CountDownLatch release = Work.occupy(pool, 2);

      assertThat(pool.call(() -> Work.fib(25))).isEqualTo(Work.FIB_25);
      assertThat(pool.call(() -> Tine.reduceLong(0, 100_000, 0, i -> 1, Long::sum)))
          .isEqualTo(100_000);
      assertThat(pool.call(() -> Tine.spawn(() -> Work.fib(25)).join())).isEqualTo(Work.FIB_25);
      release.countDown();
    }
  }

  @Test
  void aJoinRunsNoneOfAStrangersWork() {
    Set<Thread> strangersHelpers = ConcurrentHashMap.newKeySet();
    IntConsumer body =
        index -> {
          strangersHelpers.add(Thread.currentThread());
          Work.spin(1);
        };
    try (Pool pool = new Pool(2)) {
      Thread stranger =
          new Thread(() -> {
            pool.execute(() -> body.accept(0));
            pool.call(() -> {
              Tine.forEach(0, (int) Work.CHANCE_MILLIS, body);
              return null;
            });
          });

      Overlap.in(
          pool,
          () -> {},
          () -> {
            stranger.start();
            Work.spinUntil(() -> !stranger.isAlive());
          });

      assertThat(strangersHelpers).contains(stranger);
      assertThat(strangersHelpers).doesNotContain(Thread.currentThread());
    }
  }

  @Test
  void aJoinHelpsWithTheDescendantsOfWhatItWaitsFor() {
    Thread caller = Thread.currentThread();
    AtomicBoolean helped = new AtomicBoolean();
    IntConsumer leaf =
        index -> {
          helped.compareAndSet(false, Thread.currentThread().equals(caller));
          Work.giveWay();
        };

    Overlap.run(
        () -> {},
        () -> {
          while (!helped.get()) {
            Work.leaves(0, 64, leaf);
          }
        });

    assertThat(helped.get()).isTrue();
  }
}
