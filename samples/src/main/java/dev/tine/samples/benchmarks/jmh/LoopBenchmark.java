package dev.tine.samples.benchmarks.jmh;

import dev.tine.runtime.Tine;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;

/** Cheap loops and reductions: a {@code for} loop, Tine, and a parallel stream. */
public class LoopBenchmark extends TurnsBenchmark {
  @Param({"forEach", "reduceLong", "reduceDouble"})
  public String operation = "";

  @Param("1000")
  public int size;

  private int[] values = new int[0];

  @Override
  Supplier<Object> prepare(Variant variant) {
    values = new int[operation.equals("forEach") ? size : 0];
    return switch (operation + " " + variant) {
      case "forEach PLAIN" -> this::forEachPlain;
      case "forEach TINE" -> this::forEachTine;
      case "forEach LIBRARY" -> this::forEachStream;
      case "reduceLong PLAIN" -> this::reduceLongPlain;
      case "reduceLong TINE" -> () -> Tine.reduceLong(0, size, 0, LoopBenchmark::mix, Long::sum);
      case "reduceLong LIBRARY" ->
          () -> indices().mapToLong(LoopBenchmark::mix).reduce(0, Long::sum);
      case "reduceDouble PLAIN" -> this::reduceDoublePlain;
      case "reduceDouble TINE" -> () -> Tine.reduceDouble(0, size, 0, Math::sqrt, Double::sum);
      case "reduceDouble LIBRARY" -> () -> indices().mapToDouble(Math::sqrt).reduce(0, Double::sum);
      default -> throw new IllegalArgumentException("No " + operation + " for " + variant);
    };
  }

  private static int mix(int i) {
    return (i ^ (i >>> 7)) * 0x9E3779B1;
  }

  private IntStream indices() {
    return IntStream.range(0, size).parallel();
  }

  private int[] forEachPlain() {
    int[] output = values;
    for (int i = 0; i < size; i++) {
      output[i] = mix(i);
    }
    return output;
  }

  private int[] forEachTine() {
    int[] output = values;
    Tine.forEach(0, size, i -> output[i] = mix(i));
    return output;
  }

  private int[] forEachStream() {
    int[] output = values;
    indices().forEach(i -> output[i] = mix(i));
    return output;
  }

  private long reduceLongPlain() {
    long total = 0;
    for (int i = 0; i < size; i++) {
      total += mix(i);
    }
    return total;
  }

  private double reduceDoublePlain() {
    double total = 0;
    for (int i = 0; i < size; i++) {
      total += Math.sqrt(i);
    }
    return total;
  }
}
