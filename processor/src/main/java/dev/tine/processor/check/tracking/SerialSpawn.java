package dev.tine.processor.check.tracking;

import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs a spawned task to its end before its spawner goes on.
 *
 * <p>A task may wait for something that its spawner does later, as a consumer waits for a producer.
 * So it gets a thread of its own, and if it seems stuck the spawner leaves it running. From then on
 * the two are tracked apart: that can miss a race, but never invents one and never hangs.
 */
final class SerialSpawn<T extends @Nullable Object> {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

  // How many polls may find the task in each state before it counts as stuck.
  private static final int WAITING_POLLS = 25;
  private static final int SLEEPING_POLLS = 250;
  private static final int RUNNING_POLLS = 20_000;

  private final Thread spawner = Thread.currentThread();
  private final Tracker tracker;
  private final FutureTask<T> body;
  private volatile @Nullable Thread runner;
  private boolean returned;

  private SerialSpawn(Tracker tracker, Callable<T> work) {
    this.tracker = tracker;
    this.body =
        new FutureTask<>(() -> {
          T result = work.call();
          returned = true;
          return result;
        });
  }

  static <T extends @Nullable Object> Task<T> start(Callable<T> work, String site) {
    Tracker spawner = Trackers.current();
    if (spawner.isInitialising()) {
      return Tine.spawn(work);
    }
    spawner.awaitsOwnTask = true;
    try {
      return new SerialSpawn<>(spawner.spawn(site), work).runFor(spawner, site);
    } finally {
      spawner.awaitsOwnTask = false;
    }
  }

  /** The user gets a real task, which only hands on the outcome. */
  private Task<T> runFor(Tracker parent, String site) {
    if (!awaitEnd(DeepThread.start(tracker, this::run))) {
      System.err.println(
          "tine.check: the task from " + site + " waits, so it is not compared with other code");
      parent.abandon();
      return Tine.spawn(this::outcome);
    }
    parent.resumeAfter(tracker);
    Task<T> task = Tine.spawn(this::outcome);
    parent.memory().note(task, tracker);
    if (returned) {
      task.join();
    }
    return task;
  }

  private boolean run() {
    runner = Thread.currentThread();
    body.run();
    return true;
  }

  private boolean awaitEnd(CompletableFuture<?> run) {
    CompletableFuture<?> unused = run.thenRun(() -> LockSupport.unpark(spawner));
    boolean interrupted = false;
    int waiting = 0;
    int sleeping = 0;
    int running = 0;
    while (!run.isDone()
        && waiting < WAITING_POLLS
        && sleeping < SLEEPING_POLLS
        && running < RUNNING_POLLS) {
      interrupted |= Thread.interrupted();
      LockSupport.parkNanos(POLL_NANOS);
      Thread thread = runner;
      if (thread != null && !tracker.awaitsOwnTask) {
        switch (thread.getState()) {
          case WAITING, BLOCKED -> waiting++;
          case TIMED_WAITING -> sleeping++;
          default -> {
            running++;
            waiting = 0;
          }
        }
      }
    }
    if (interrupted) {
      spawner.interrupt();
    }
    return run.isDone();
  }

  private T outcome() throws InterruptedException {
    try {
      T result = body.get();
      // Only a task that was left running still has races to report.
      tracker.throwErrors();
      return result;
    } catch (ExecutionException failure) {
      throw Rethrow.unchecked(failure.getCause() == null ? failure : failure.getCause());
    } finally {
      // Does something only if the real task was cancelled while it waited.
      body.cancel(true);
    }
  }
}
