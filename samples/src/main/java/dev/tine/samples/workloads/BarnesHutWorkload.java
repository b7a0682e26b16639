package dev.tine.samples.workloads;

import dev.tine.samples.BarnesHut;
import dev.tine.samples.BarnesHut.Vector;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The size is the number of bodies, which crowd towards one corner. The tree is built once. */
final class BarnesHutWorkload implements Recursion {
  private final BarnesHut simulation;
  private final Vector[] accelerations;

  BarnesHutWorkload(long size) {
    SplittableRandom random = new SplittableRandom(1);
    simulation =
        new BarnesHut(
            Stream.generate(() -> new Vector(crowded(random), crowded(random)))
                .limit(size)
                .toList());
    accelerations = new Vector[(int) size];
  }

  private static double crowded(SplittableRandom random) {
    return random.nextDouble() * random.nextDouble();
  }

  @Override
  public Object run() {
    return accelerate(0, accelerations.length);
  }

  /** Returns a digest of the part's accelerations, which adds up in any order. */
  private long accelerate(int lo, int hi) {
    simulation.accelerate(accelerations, lo, hi);
    long digest = 0;
    for (int i = lo; i < hi; i++) {
      digest += Double.hashCode(accelerations[i].x() - accelerations[i].y());
    }
    return digest;
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Halving(this::accelerate, accelerations.length, cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return Recursion.fractionsOf(accelerations.length);
  }

  @Override
  public Optional<Supplier<Object>> library() {
    return Optional.of(() ->
        IntStream.range(0, accelerations.length)
            .parallel()
            .mapToLong(i -> accelerate(i, i + 1))
            .sum());
  }
}
