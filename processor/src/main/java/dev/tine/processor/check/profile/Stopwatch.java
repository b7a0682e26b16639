package dev.tine.processor.check.profile;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongSupplier;

/** Times calls into code that counts no steps, such as {@code Arrays.sort} or a digest. */
public final class Stopwatch {
  private static final long CLOCK_NANOS = clockCost();

  /** A call that takes longer may have lost its core meanwhile, or waited for the collector. */
  private static final long PAUSE_NANOS = 100_000;

  private static final LongSupplier CPU_NANOS = cpuClock();

  /**
   * Callees that ran rewritten code: they count their own steps, and their time includes probes.
   */
  private final Set<String> counted = new HashSet<>();

  private long workAtStart = -1;
  private long start;

  /** The thread's CPU time is slow to read, so one reading serves many short calls. */
  private long cpuAtMark;

  private long mark = System.nanoTime() - 2 * PAUSE_NANOS;

  private static long clockCost() {
    long least = Long.MAX_VALUE;
    for (int trial = 0; trial < 1_000; trial++) {
      long before = System.nanoTime();
      least = Math.min(least, System.nanoTime() - before);
    }
    return least;
  }

  /** Reads -1 where there is no such clock: on a virtual thread, or in a module that lacks it. */
  private static LongSupplier cpuClock() {
    try {
      ThreadMXBean threads = ManagementFactory.getThreadMXBean();
      return threads.isCurrentThreadCpuTimeSupported()
          ? threads::getCurrentThreadCpuTime
          : () -> -1;
    } catch (LinkageError notRequired) {
      return () -> -1;
    }
  }

  public void start(Meter meter, String callee) {
    if (counted.contains(callee)) {
      return;
    }
    workAtStart = meter.work();
    start = System.nanoTime();
    if (start - mark > PAUSE_NANOS) {
      cpuAtMark = CPU_NANOS.getAsLong();
      mark = System.nanoTime();
      start = mark;
    }
  }

  public void stop(Meter meter, String callee, String site) {
    if (meter.work() != workAtStart) {
      counted.add(callee);
      return;
    }
    long nanos = Math.max(0, System.nanoTime() - start - CLOCK_NANOS);
    if (nanos > PAUSE_NANOS && cpuAtMark >= 0) {
      nanos = Math.min(nanos, Math.max(0, CPU_NANOS.getAsLong() - cpuAtMark));
    }
    meter.count(site, nanos * Meter.STEPS_PER_NANOSECOND);
    workAtStart = -1;
  }
}
