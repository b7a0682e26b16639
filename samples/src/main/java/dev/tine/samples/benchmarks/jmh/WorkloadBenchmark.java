package dev.tine.samples.benchmarks.jmh;

import dev.tine.samples.harness.Workload;
import dev.tine.samples.workloads.Catalog;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;

/** One workload and size. With several JMH threads, each caller has its own input. */
public class WorkloadBenchmark extends TurnsBenchmark {
  @Param("FIB")
  public Catalog workload = Catalog.FIB;

  @Param("30")
  public long size;

  /** One for the processed build, and one for the plain. */
  private final Map<Boolean, Workload> inputs = new HashMap<>();

  private final Set<Integer> answers = new HashSet<>();

  @Override
  Supplier<Object> prepare(Variant variant) {
    Workload input =
        inputs.computeIfAbsent(variant.isProcessed(), absent -> variant.create(workload, size));
    return variant.over(input, size == workload.fullSize());
  }

  @TearDown(Level.Iteration)
  public void checkAnswer() {
    answers.add(Workload.fingerprint(result));
    if (answers.size() > 1) {
      throw new IllegalStateException("The variants gave different results for " + workload);
    }
  }
}
