package dev.tine.samples.soak;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tine.runtime.Tine;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;

/**
 * Runs random rounds until both a time and a number of calls have passed, and fails at a wrong
 * result, a hang or a growing heap. The seed fixes the work, but not the schedule.
 */
public final class Soak {
  /** A round takes well under a second on an idle machine. */
  private static final long HANG_SECONDS = Long.getLong("soak.hangSeconds", 180);

  private static final int REPORTS = 30;

  /** Idle threads and the JIT move the live heap by less than this. */
  private static final long HEAP_SLACK_BYTES = 2 << 20;

  private final Findings findings = new Findings();

  private Soak() {}

  /** Takes the seconds, the least number of calls, and the first round's seed. */
  public static void main(String[] arguments) throws InterruptedException {
    if (arguments.length != 3) {
      throw new IllegalArgumentException("usage: Soak SECONDS CALLS SEED");
    }
    if (!Tine.isRewritten(Evaluation.class)) {
      throw new IllegalStateException("the soak was compiled without Tine's processor");
    }
    Soak soak = new Soak();
    Thread.setDefaultUncaughtExceptionHandler(soak::uncaught);
    soak.run(
        Duration.ofSeconds(Long.parseLong(arguments[0])),
        Long.parseLong(arguments[1]),
        Long.parseLong(arguments[2]));
    soak.findings.faults.forEach(fault -> System.out.println("FAULT: " + fault));
    System.out.println(soak.findings.faults.isEmpty() ? "The soak passed." : "The soak failed.");
    System.exit(soak.findings.faults.isEmpty() ? 0 : 1);
  }

  private void run(Duration length, long leastCalls, long firstSeed) throws InterruptedException {
    System.out.printf("Java %s, first seed %d%n", Runtime.version(), firstSeed);
    Duration interval = Duration.ofSeconds(Math.max(1, length.toSeconds() / REPORTS));
    Duration nextReport = interval;
    long began = System.nanoTime();
    long firstHeap = 0;
    boolean isDone = false;
    for (long seed = firstSeed; !isDone; seed++) {
      play(seed);
      Duration elapsed = Duration.ofNanos(System.nanoTime() - began);
      isDone =
          !findings.faults.isEmpty()
              || (elapsed.compareTo(length) >= 0 && findings.calls.sum() >= leastCalls);
      if (isDone || elapsed.compareTo(nextReport) >= 0) {
        nextReport = elapsed.plus(interval);
        long heap = report(elapsed, seed);
        firstHeap = firstHeap == 0 ? heap : firstHeap;
        if (isDone && heap > firstHeap + HEAP_SLACK_BYTES) {
          findings.fault("the live heap grew from %,d to %,d bytes".formatted(firstHeap, heap));
        }
      }
    }
  }

  private void play(long seed) throws InterruptedException {
    FutureTask<Void> round = new FutureTask<>(new Round(seed, findings));
    new Thread(round, "soak-round").start();
    try {
      round.get(HANG_SECONDS, SECONDS);
    } catch (ExecutionException failure) {
      failure.printStackTrace();
      findings.fault("round " + seed + " threw " + failure.getCause());
    } catch (TimeoutException hang) {
      Thread.getAllStackTraces().forEach(Soak::printStack);
      findings.fault("round " + seed + " hangs");
    }
  }

  /** Prints one line, and returns the size of the live heap. */
  private long report(Duration elapsed, long seed) {
    System.gc();
    long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    System.out.printf(
        "%4d s, seed %d: %s; heap %,d KiB, %d threads%n",
        elapsed.toSeconds(),
        seed,
        findings,
        heap >> 10,
        ManagementFactory.getThreadMXBean().getThreadCount());
    return heap;
  }

  /** A planted failure may be left in a task that nobody joined. Nothing else should arrive. */
  private void uncaught(Thread thread, Throwable thrown) {
    if (!(thrown instanceof Planted)) {
      thrown.printStackTrace();
      findings.fault(thread.getName() + " reported " + thrown);
    }
  }

  private static void printStack(Thread thread, StackTraceElement[] stack) {
    System.out.printf("\"%s\" %s%n", thread.getName(), thread.getState());
    for (StackTraceElement frame : stack) {
      System.out.println("\tat " + frame);
    }
  }
}
