package dev.tine.samples.soak;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import dev.tine.samples.soak.Trial.Outcome;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** One thread's random uses of a pool that others are using too. */
final class Caller implements Callable<Void> {
  private static final int STEPS = 24;

  private final Pool pool;
  private final SplittableRandom random;
  private final Findings findings;

  /** Has a party for each task that nobody joins, until that task has run. */
  private final Phaser unjoined;

  Caller(Pool pool, SplittableRandom random, Findings findings, Phaser unjoined) {
    this.pool = pool;
    this.random = random;
    this.findings = findings;
    this.unjoined = unjoined;
  }

  /** From 1 to 64, and mostly few, as the cores are. */
  static int randomWorkers(SplittableRandom random) {
    return 1 + random.nextInt(2 << random.nextInt(6));
  }

  @Override
  public Void call() throws InterruptedException, ExecutionException {
    for (int step = 0; step < STEPS; step++) {
      Trial trial = Trial.random(random, findings);
      switch (random.nextInt(16)) {
        case 0, 1 -> trial.check(start(trial::run).get());
        case 2 -> trial.check(inPool(() -> Tine.spawn(trial::run).join()));
        case 3 -> leaveBehind(trial);
        case 4 -> interruptDuring(trial);
        case 5 -> cancelAtRandom(trial);
        case 6 -> cancelEndless(() -> Evaluation.endless(62), random.nextBoolean());
        case 7 -> cancelEndless(() -> new CompletableFuture<Long>().get(), true);
        case 8 -> {
          pool.resize(randomWorkers(random));
          findings.resizes.increment();
        }
        default -> trial.check(inPool(trial::run));
      }
      if (Thread.interrupted()) {
        findings.fault("a caller got an interrupt that was not meant for it");
      }
    }
    return null;
  }

  /** The common pool is used as most programs do, with no {@code Pool.call}. */
  private <T> T inPool(Supplier<T> work) {
    return pool == Pool.common() ? work.get() : pool.call(work);
  }

  private <T> Future<T> start(Callable<T> work) {
    return random.nextBoolean() ? pool.submit(work) : inPool(() -> Tine.spawn(work));
  }

  private void leaveBehind(Trial trial) {
    unjoined.register();
    Future<?> unused =
        start(() -> {
          trial.check(trial.run());
          return unjoined.arriveAndDeregister();
        });
  }

  private void interruptDuring(Trial trial) {
    CompletableFuture<Void> sent =
        CompletableFuture.runAsync(Thread.currentThread()::interrupt, pool);
    Outcome outcome = inPool(trial::run);
    sent.join();
    if (!Thread.interrupted()) {
      findings.fault("an interrupt was lost");
    }
    trial.check(outcome);
    findings.interrupts.increment();
  }

  private void cancelAtRandom(Trial trial) throws InterruptedException, ExecutionException {
    Future<Outcome> task = start(trial::run);
    dawdle();
    if (task.cancel(random.nextBoolean())) {
      expectCancelled(task);
    } else {
      trial.check(task.get());
    }
  }

  /** Either the task never starts, or the cancel must end it. */
  private void cancelEndless(Callable<Long> work, boolean interrupt)
      throws InterruptedException, ExecutionException {
    AtomicBoolean begun = new AtomicBoolean();
    CountDownLatch ended = new CountDownLatch(1);
    Future<Long> task =
        start(() -> {
          try {
            begun.set(true);
            return work.call();
          } finally {
            ended.countDown();
          }
        });
    dawdle();
    task.cancel(interrupt);
    expectCancelled(task);
    if (begun.get()) {
      ended.await();
    }
  }

  private void expectCancelled(Future<?> task) throws InterruptedException, ExecutionException {
    try {
      findings.fault("a cancelled task gave " + task.get());
    } catch (CancellationException expected) {
      findings.cancels.increment();
    }
  }

  /** Spins for up to a quarter of a millisecond, so that a cancel meets a task at any stage. */
  private void dawdle() {
    long nanos = random.nextInt(1 << random.nextInt(19));
    for (long began = System.nanoTime(); System.nanoTime() - began < nanos; ) {
      Thread.onSpinWait();
    }
  }
}
