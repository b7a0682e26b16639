package dev.tine.samples.soak;

import static java.util.concurrent.TimeUnit.DAYS;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Stats;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Phaser;
import java.util.concurrent.locks.LockSupport;

/** Up to eight callers on one pool: a new one, or the common one, which lives through them all. */
final class Round implements Callable<Void> {
  private final SplittableRandom random;
  private final Findings findings;

  Round(long seed, Findings findings) {
    this.random = new SplittableRandom(seed);
    this.findings = findings;
  }

  @Override
  public Void call() throws Exception {
    startDequesAt((random.nextBoolean() ? Integer.MAX_VALUE : -1) - random.nextInt(40));
    boolean isCommon = random.nextInt(3) == 0;
    Pool pool = isCommon ? Pool.common() : new Pool(Caller.randomWorkers(random));
    Stats before = pool.stats();
    Phaser unjoined = new Phaser(1);
    List<Future<Void>> callers = new ArrayList<>();
    for (int i = random.nextInt(8); i >= 0; i--) {
      FutureTask<Void> caller =
          new FutureTask<>(new Caller(pool, random.split(), findings, unjoined));
      startThread(caller);
      callers.add(caller);
    }
    for (Future<Void> caller : callers) {
      caller.get();
    }
    if (isCommon || random.nextBoolean()) {
      unjoined.arriveAndAwaitAdvance();
      stopEndlessWork(pool);
    } else {
      pool.close();
      if (unjoined.getRegisteredParties() > 1) {
        findings.fault("close returned before accepted work had run");
      }
    }
    Stats after = pool.stats();
    findings.steals.add(after.steals() - before.steals());
    findings.spares.add(after.spares() - before.spares());
    return null;
  }

  private static void stopEndlessWork(Pool pool) throws InterruptedException {
    if (pool != Pool.common()) {
      pool.execute(() -> Evaluation.endless(62));
      LockSupport.parkNanos(100_000);
      pool.shutdownNow();
      pool.awaitTermination(1, DAYS);
    }
  }

  /** From Java 21, one caller in four is a virtual thread. */
  private void startThread(Runnable work) throws ReflectiveOperationException {
    if (random.nextInt(4) == 0 && Runtime.version().feature() >= 21) {
      Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, work);
    } else {
      Thread thread = new Thread(work, "soak-caller");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Makes new deques count from a position, so that they wrap around within a few forks. */
  private static void startDequesAt(int position) throws ReflectiveOperationException {
    Field first =
        Class.forName("dev.tine.runtime.scheduler.Settings").getDeclaredField("firstPosition");
    first.setAccessible(true);
    first.setInt(null, position);
  }
}
