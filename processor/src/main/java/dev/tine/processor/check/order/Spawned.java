package dev.tine.processor.check.order;

import org.jspecify.annotations.Nullable;

/** A task from {@code Tine.spawn}. It overlaps all that follows it, except through a join. */
public final class Spawned {
  /** The waiter comes after what the task did up to the stamp. */
  record Join(long stamp, Strand waiter, @Nullable Join older) {}

  /** How many spawned tasks enclose this one. */
  final int depth;

  /** Volatile because a task that was left running reads it from another thread. */
  volatile @Nullable Join joins;

  Spawned(int depth) {
    this.depth = depth;
  }
}
