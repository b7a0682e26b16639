package dev.tine.processor.check.profile;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Times calls into code that counts no steps, such as {@code Arrays.sort} or a digest. */
public final class Stopwatch {
  private static final long CLOCK_NANOS = clockCost();

  /** Longer than this, a call could have included a collection of the checker's own garbage. */
  private static final long PAUSE_NANOS = 100_000;

  private final Map<String, Long> lastNanos = new HashMap<>();

  /**
   * Callees that ran rewritten code: they count their own steps, and their time includes probes.
   */
  private final Set<String> counted = new HashSet<>();

  private WeakReference<Object> sinceCollection = new WeakReference<>(new Object());
  private long workAtStart = -1;
  private long start;

  private static long clockCost() {
    long least = Long.MAX_VALUE;
    for (int trial = 0; trial < 1_000; trial++) {
      long before = System.nanoTime();
      least = Math.min(least, System.nanoTime() - before);
    }
    return least;
  }

  public void start(Meter meter, String callee) {
    if (counted.contains(callee)) {
      return;
    }
    if (sinceCollection.refersTo(null)) {
      sinceCollection = new WeakReference<>(new Object());
    }
    workAtStart = meter.work();
    start = System.nanoTime();
  }

  public void stop(Meter meter, String callee, String site) {
    if (meter.work() != workAtStart) {
      counted.add(callee);
      return;
    }
    long nanos = Math.max(0, System.nanoTime() - start - CLOCK_NANOS);
    if (nanos > PAUSE_NANOS && sinceCollection.refersTo(null)) {
      nanos = lastNanos.getOrDefault(callee, nanos);
    }
    lastNanos.put(callee, nanos);
    meter.count(site, nanos * Meter.STEPS_PER_NANOSECOND);
    workAtStart = -1;
  }
}
