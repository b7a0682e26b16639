package dev.tine.runtime.scheduler;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Finds the current thread's worker. */
final class Current {
  /** Weak, so that a long-lived thread does not pin the loader of Tine itself. */
  private static final ThreadLocal<@Nullable WeakReference<Worker>> CALLERS = new ThreadLocal<>();

  private Current() {}

  static Worker worker() {
    Worker worker = peek();
    if (worker == null) {
      worker = new Worker(Scheduler.common(), Thread.currentThread(), new Counters(0));
      set(worker);
    }
    return worker;
  }

  static @Nullable Worker peek() {
    if (Thread.currentThread() instanceof PoolThread own) {
      return own.current;
    }
    WeakReference<Worker> held = CALLERS.get();
    return held == null ? null : held.get();
  }

  static void set(@Nullable Worker worker) {
    if (Thread.currentThread() instanceof PoolThread own) {
      own.current = worker;
    } else {
      CALLERS.set(worker == null ? null : new WeakReference<>(worker));
    }
  }
}
