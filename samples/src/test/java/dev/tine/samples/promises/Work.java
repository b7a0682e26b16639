package dev.tine.samples.promises;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tine.Independent;
import dev.tine.Spawnable;
import dev.tine.runtime.Pool;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Recursions and waits that several tests use. */
final class Work {
  static final long FIB_25 = 75_025;

  /** How long a test gives something that must not happen. A slow machine cannot fail it. */
  static final long CHANCE_MILLIS = 60;

  private Work() {}

  @Spawnable
  static long fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
  }

  /** Takes centuries, unless it is cancelled. */
  static long endless() {
    return fib(99);
  }

  static long endless(CountDownLatch begun, CountDownLatch stopped) {
    try {
      begun.countDown();
      return endless();
    } finally {
      stopped.countDown();
    }
  }

  /** Visits a range that is not empty, by halves. */
  @Spawnable
  @Independent
  static void leaves(int from, int to, IntConsumer leaf) {
    if (to - from == 1) {
      leaf.accept(from);
      return;
    }
    int middle = (from + to) >>> 1;
    leaves(from, middle, leaf);
    leaves(middle, to, leaf);
  }

  /** Waits while looking busy, so that no spare thread takes over. */
  static void spinUntil(BooleanSupplier condition) {
    spinUntil(condition, Integer.MAX_VALUE);
  }

  static boolean spinUntil(BooleanSupplier condition, long millis) {
    for (long began = System.nanoTime(); !condition.getAsBoolean(); giveWay()) {
      if (System.nanoTime() - began > MILLISECONDS.toNanos(millis)) {
        return false;
      }
    }
    return true;
  }

  /** Lets a thief run, also where there are fewer cores than threads. */
  @SuppressWarnings("ThreadPriorityCheck")
  static void giveWay() {
    Thread.yield();
  }

  static void spin(long millis) {
    spinUntil(() -> false, millis);
  }

  /** Keeps that many of a pool's threads busy until the returned latch is opened. */
  static CountDownLatch occupy(Pool pool, int threads) throws InterruptedException {
    CountDownLatch busy = new CountDownLatch(threads);
    CountDownLatch release = new CountDownLatch(1);
    for (int i = 0; i < threads; i++) {
      pool.execute(() -> {
        busy.countDown();
        spinUntil(() -> release.getCount() == 0);
      });
    }
    busy.await();
    return release;
  }

  /** Repeats a check in a new pool, until it has met some steals if there can be any. */
  static void withSteals(int workers, Runnable check) {
    try (Pool pool = new Pool(workers)) {
      do {
        pool.call(() -> {
          check.run();
          return null;
        });
      } while (workers > 1 && pool.stats().steals() < 8);
    }
  }
}
