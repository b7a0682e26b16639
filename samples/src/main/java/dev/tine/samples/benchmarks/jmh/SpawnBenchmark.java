package dev.tine.samples.benchmarks.jmh;

import dev.tine.runtime.Tine;
import java.util.concurrent.RecursiveTask;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The cost of starting one trivial piece of work and joining it, from inside a task. */
@State(Scope.Thread)
public class SpawnBenchmark {
  private static final int ROUNDS = 100_000;

  private int answer;

  @Benchmark
  public int thread() throws InterruptedException {
    Thread thread = new Thread(() -> answer++);
    thread.start();
    thread.join();
    return answer;
  }

  @Benchmark
  @OperationsPerInvocation(ROUNDS)
  public long forkJoinTask() {
    return Variant.POOL.submit(SpawnBenchmark::forkAndJoin).join();
  }

  @Benchmark
  @OperationsPerInvocation(ROUNDS)
  public long tine() {
    return Tine.spawn(SpawnBenchmark::spawnAndJoin).join();
  }

  private static long forkAndJoin() {
    long total = 0;
    for (int round = 0; round < ROUNDS; round++) {
      int value = round & 63;
      total +=
          new RecursiveTask<Integer>() {
            @Override
            protected Integer compute() {
              return value;
            }
          }.fork().join();
    }
    return total;
  }

  private static long spawnAndJoin() {
    long total = 0;
    for (int round = 0; round < ROUNDS; round++) {
      int value = round & 63;
      total += Tine.spawn(() -> value).join();
    }
    return total;
  }
}
