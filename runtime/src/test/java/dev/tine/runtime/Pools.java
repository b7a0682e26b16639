package dev.tine.runtime;

import java.util.concurrent.CountDownLatch;

/** Steps that the tests of the public API share. */
final class Pools {
  private Pools() {}

  static void run(Pool pool, Runnable work) {
    pool.call(() -> {
      work.run();
      return null;
    });
  }

  /** Runs a loop of two iterations, of which the second must be stolen for the first to end. */
  static void steal(Pool pool, Runnable second) {
    CountDownLatch stolen = new CountDownLatch(1);
    run(
        pool,
        () ->
            Tine.forEach(
                0,
                2,
                i -> {
                  if (i == 0) {
                    spinUntil(stolen);
                  } else {
                    stolen.countDown();
                    second.run();
                  }
                }));
  }

  /** Waits without looking blocked, so that no spare thread is called. */
  static void spinUntil(CountDownLatch latch) {
    while (latch.getCount() > 0) {
      Thread.onSpinWait();
    }
  }

  /** Keeps one of the pool's threads busy until the latch that it returns is opened. */
  static CountDownLatch occupy(Pool pool) throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch release = new CountDownLatch(1);
    pool.execute(() -> {
      started.countDown();
      spinUntil(release);
    });
    started.await();
    return release;
  }
}
