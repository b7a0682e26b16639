package dev.tine.samples.harness;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;

/**
 * A workload with the rivals that a user would otherwise write. They compute the same result, and
 * belong in the plain build: below its cutoff a rival calls the sample itself.
 */
public interface Recursion extends Workload {
  /** The same recursion for a {@code ForkJoinPool}. It forks all calls of a group but one. */
  ForkJoinTask<?> task(long cutoff);

  /** The cutoffs worth trying, from a few tasks to thousands. */
  List<Long> cutoffs();

  /** The cutoff at which every call forks. */
  default long noCutoff() {
    return 0;
  }

  /** The same job by a parallel stream or {@code Arrays.parallelSort}, where one applies. */
  default Optional<Supplier<Object>> library() {
    return Optional.empty();
  }

  /** Cutoffs for a problem that is split by size. */
  static List<Long> fractionsOf(long size) {
    return List.of(size / 8, size / 64, size / 512, size / 4096);
  }
}
