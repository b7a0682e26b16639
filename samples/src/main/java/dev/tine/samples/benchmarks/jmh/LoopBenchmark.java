package dev.tine.samples.benchmarks.jmh;

import dev.tine.runtime.Tine;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Cheap loops and reductions: a {@code for} loop, Tine, and a parallel stream. */
@State(Scope.Thread)
public class LoopBenchmark {
  @Param("1000")
  public int size;

  /** The array that the {@code forEach} benchmarks fill. */
  @State(Scope.Thread)
  public static class Output {
    int[] values = new int[0];

    @Setup
    public void allocate(LoopBenchmark loop) {
      values = new int[loop.size];
    }
  }

  private static int mix(int i) {
    return (i ^ (i >>> 7)) * 0x9E3779B1;
  }

  @Benchmark
  public int[] forEachPlain(Output output) {
    int[] values = output.values;
    for (int i = 0; i < size; i++) {
      values[i] = mix(i);
    }
    return values;
  }

  @Benchmark
  public int[] forEachTine(Output output) {
    int[] values = output.values;
    Tine.forEach(0, size, i -> values[i] = mix(i));
    return values;
  }

  @Benchmark
  public int[] forEachStream(Output output) {
    int[] values = output.values;
    IntStream.range(0, size).parallel().forEach(i -> values[i] = mix(i));
    return values;
  }

  @Benchmark
  public long reduceLongPlain() {
    long total = 0;
    for (int i = 0; i < size; i++) {
      total += mix(i);
    }
    return total;
  }

  @Benchmark
  public long reduceLongTine() {
    return Tine.reduceLong(0, size, 0, LoopBenchmark::mix, Long::sum);
  }

  @Benchmark
  public long reduceLongStream() {
    return IntStream.range(0, size).parallel().mapToLong(LoopBenchmark::mix).reduce(0, Long::sum);
  }

  @Benchmark
  public double reduceDoublePlain() {
    double total = 0;
    for (int i = 0; i < size; i++) {
      total += Math.sqrt(i);
    }
    return total;
  }

  @Benchmark
  public double reduceDoubleTine() {
    return Tine.reduceDouble(0, size, 0, Math::sqrt, Double::sum);
  }

  @Benchmark
  public double reduceDoubleStream() {
    return IntStream.range(0, size).parallel().mapToDouble(Math::sqrt).reduce(0, Double::sum);
  }
}
