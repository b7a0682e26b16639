package dev.tine.samples.workloads;

import java.util.concurrent.RecursiveTask;
import org.jspecify.annotations.Nullable;

/** A rival with any number of children, which it links through themselves to allocate no list. */
abstract class Siblings extends RecursiveTask<Long> {
  private @Nullable Siblings older;

  /** Makes this the newest of the children so far, and forks the one before it. */
  final Siblings after(@Nullable Siblings previous) {
    older = previous;
    if (previous != null) {
      previous.fork();
    }
    return this;
  }

  /** Runs the newest child here, and joins the others from newest to oldest, as they lie queued. */
  static long sum(@Nullable Siblings newest) {
    if (newest == null) {
      return 0;
    }
    long total = newest.compute();
    for (Siblings child = newest.older; child != null; child = child.older) {
      total += child.join();
    }
    return total;
  }
}
