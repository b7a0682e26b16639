package dev.tine.samples.benchmarks.jmh;

import dev.tine.samples.harness.Workload;
import dev.tine.samples.workloads.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One workload, size and variant. With several JMH threads, each caller has its own input. */
@State(Scope.Thread)
public class WorkloadBenchmark {
  /** The system property that names a file for the result's fingerprint. */
  public static final String ANSWER_FILE = "tine.benchmarks.answer";

  @Param("FIB")
  public Catalog workload = Catalog.FIB;

  @Param("30")
  public long size;

  @Param("TINE")
  public Variant variant = Variant.TINE;

  private Supplier<Object> job = () -> 0;
  private Object result = 0;

  @Setup
  public void prepare() {
    job = variant.prepare(workload, size);
    // Settles the input's layout, which would otherwise depend on what each variant allocates.
    System.gc();
  }

  @Benchmark
  public Object run() {
    result = job.get();
    return result;
  }

  @TearDown
  public void reportAnswer() throws IOException {
    String file = System.getProperty(ANSWER_FILE);
    if (file != null) {
      Files.writeString(Path.of(file), Integer.toHexString(Workload.fingerprint(result)));
    }
  }
}
