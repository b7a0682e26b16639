package dev.tine.runtime.scheduler;

import java.util.ArrayList;
import java.util.List;
import org.jetbrains.lincheck.Lincheck;

/**
 * Runs a scenario under Lincheck, which switches threads at each shared access and tries the same
 * schedules in every run. It assumes sequential consistency: fences are jcstress's job.
 */
final class Checker {
  private static final int SCHEDULES = Integer.getInteger("schedules", 300);

  private Checker() {}

  static void check(Runnable scenario) {
    Lincheck.runConcurrentTest(SCHEDULES, scenario);
  }

  /** Runs the first part on this thread and each other on its own, and waits for them all. */
  static void race(Runnable first, Runnable... others) {
    List<Thread> threads = new ArrayList<>();
    for (Runnable other : others) {
      threads.add(start(other));
    }
    first.run();
    for (Thread thread : threads) {
      join(thread);
    }
  }

  static Thread start(Runnable part) {
    Thread thread = new Thread(part);
    thread.start();
    return thread;
  }

  static void join(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException unexpected) {
      throw new AssertionError(unexpected);
    }
  }

  /** Lincheck would also explore an assertion library's code, which takes most of the time. */
  static void require(boolean condition, String claim) {
    if (!condition) {
      throw new AssertionError("not true: " + claim);
    }
  }
}
