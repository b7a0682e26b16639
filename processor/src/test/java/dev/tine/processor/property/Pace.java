package dev.tine.processor.property;

import dev.tine.Independent;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** Slows some leaves of a generated program, so that even a small one has its calls stolen. */
public final class Pace {
  private static final Set<Thread> THREADS = ConcurrentHashMap.newKeySet();
  private static volatile boolean slow;

  private Pace() {}

  @Independent
  public static void leaf() {
    if (slow
        && (THREADS.add(Thread.currentThread()) || ThreadLocalRandom.current().nextInt(4) == 0)) {
      LockSupport.parkNanos(30_000);
    }
  }

  static void slowDown() {
    THREADS.clear();
    slow = true;
  }

  /** Returns how many threads have run a leaf since {@link #slowDown}. */
  static int restore() {
    slow = false;
    return THREADS.size();
  }
}
