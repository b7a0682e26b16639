package dev.tine.samples.benchmarks.jmh;

import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import dev.tine.samples.Fib;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Tasks that wait, and computation beside them. */
@State(Scope.Thread)
public class BlockingBenchmark {
  private static final int SLEEPERS = 200;
  private static final int SLEEP_MILLISECONDS = 50;

  public int fibArgument = 42;

  /** Keeps the sleepers coming for as long as a measurement lasts. */
  @State(Scope.Thread)
  public static class Background {
    private volatile boolean stopped;
    private final Thread feeder =
        new Thread(() -> {
          while (!stopped) {
            spawnSleepers();
          }
        });

    @Setup
    public void start() {
      feeder.start();
    }

    @TearDown
    public void stop() throws InterruptedException {
      stopped = true;
      feeder.join();
    }
  }

  @Benchmark
  public void sleepInThreads() throws InterruptedException {
    List<Thread> threads =
        Stream.generate(() -> new Thread(BlockingBenchmark::sleep)).limit(SLEEPERS).toList();
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
  }

  @Benchmark
  public void sleepInTasks() {
    spawnSleepers();
  }

  @Benchmark
  public long computeAlone() {
    return Fib.fib(fibArgument);
  }

  @Benchmark
  public long computeBesideSleepers(Background running) {
    return Fib.fib(fibArgument);
  }

  private static void spawnSleepers() {
    List<Task<Boolean>> tasks = new ArrayList<>();
    for (int i = 0; i < SLEEPERS; i++) {
      tasks.add(Tine.spawn(() -> Tine.blocking(BlockingBenchmark::sleep)));
    }
    tasks.forEach(Task::join);
  }

  private static boolean sleep() {
    try {
      Thread.sleep(SLEEP_MILLISECONDS);
      return true;
    } catch (InterruptedException interrupt) {
      throw new IllegalStateException("A sleeper was interrupted", interrupt);
    }
  }
}
