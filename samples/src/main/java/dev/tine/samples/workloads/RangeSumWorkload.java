package dev.tine.samples.workloads;

import dev.tine.samples.RangeSum;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The size is the range's last number. The stream adds in a flat loop, with no recursion. */
final class RangeSumWorkload implements Recursion {
  private final int last;

  RangeSumWorkload(long size) {
    last = (int) size;
  }

  @Override
  public Object run() {
    return RangeSum.sum(0, last);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Halving((lo, hi) -> RangeSum.sum(lo, hi - 1L), last + 1, cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return Recursion.fractionsOf(last);
  }

  @Override
  public Optional<Supplier<Object>> library() {
    return Optional.of(() -> LongStream.rangeClosed(0, last).parallel().sum());
  }
}
