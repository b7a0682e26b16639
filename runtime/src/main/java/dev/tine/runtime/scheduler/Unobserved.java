package dev.tine.runtime.scheduler;

import java.lang.ref.Cleaner;
import org.jspecify.annotations.Nullable;

/**
 * A task's failure, which is reported if the task becomes unreachable before anyone has seen it.
 */
final class Unobserved implements Runnable {
  /** A class of its own, so that its thread starts only when a task has failed. */
  private static final class Shared {
    static final Cleaner CLEANER = Cleaner.create();
  }

  /** Cleared by any thread that sees the failure. */
  private volatile @Nullable Throwable failure;

  /** Written before the task's outcome. */
  private Cleaner.@Nullable Cleanable entry;

  private Unobserved(Throwable failure) {
    this.failure = failure;
  }

  static Unobserved watch(Object task, Throwable failure) {
    Unobserved unobserved = new Unobserved(failure);
    unobserved.entry = Shared.CLEANER.register(task, unobserved);
    return unobserved;
  }

  static void report(Throwable failure) {
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    } catch (RuntimeException | Error ignoredAsTheJvmDoes) {
      // A handler's own failure has nowhere to go.
    }
  }

  void dismiss() {
    failure = null;
    if (entry != null) {
      entry.clean();
    }
  }

  @Override
  public void run() {
    Throwable unseen = failure;
    if (unseen != null) {
      report(unseen);
    }
  }
}
