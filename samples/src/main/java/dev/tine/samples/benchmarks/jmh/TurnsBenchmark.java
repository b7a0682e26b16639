package dev.tine.samples.benchmarks.jmh;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Runs another variant in each iteration, round and round. The variants that are compared thus meet
 * the same moods of the machine, which can change its speed by half within seconds.
 */
@State(Scope.Thread)
public abstract class TurnsBenchmark {
  /** Names of {@link Variant}s, with commas between. */
  @Param("PLAIN,TINE")
  public String variants = "";

  private List<Supplier<Object>> jobs = List.of();
  private Supplier<Object> job = () -> 0;
  private int iterations;

  /** What the last call returned. */
  Object result = 0;

  /** Makes the input, and returns one run over it. */
  abstract Supplier<Object> prepare(Variant variant);

  @Setup
  public void prepareAll() {
    jobs = Stream.of(variants.split(",")).map(Variant::valueOf).map(this::prepare).toList();
    // Settles the inputs' layout, which would otherwise depend on what each variant allocates.
    System.gc();
  }

  @Setup(Level.Iteration)
  public void passTheTurn() {
    job = jobs.get(iterations++ % jobs.size());
  }

  @Benchmark
  public Object run() {
    result = job.get();
    return result;
  }
}
