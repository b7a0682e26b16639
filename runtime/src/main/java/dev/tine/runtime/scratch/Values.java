package dev.tine.runtime.scratch;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One thread's cells of one field, one for each level of {@link Nesting}. It refers to the thread
 * weakly, so an ended thread's context class loader can go.
 */
final class Values extends WeakReference<Thread> {
  private static final Cell[] NONE = {};

  final int hash;
  private final int[] nesting = Nesting.ofCurrentThread();

  /** Only the thread touches these. Nearly all code runs at level 0, which is one load nearer. */
  private @Nullable Cell outermost;

  private @Nullable Cell[] nested = NONE;

  Values(int hash) {
    super(Thread.currentThread());
    this.hash = hash;
  }

  @Nullable Cell current() {
    int level = Nesting.levelOf(nesting);
    return level == 0 ? outermost : level < nested.length ? nested[level] : null;
  }

  void setCurrent(@Nullable Cell cell) {
    int level = Nesting.levelOf(nesting);
    if (level == 0) {
      outermost = cell;
    } else {
      if (level >= nested.length) {
        nested = Arrays.copyOf(nested, 2 * level);
      }
      nested[level] = cell;
    }
  }

  /** Needs no memory, since it also runs when there is none left. */
  void release() {
    outermost = null;
    nested = NONE;
  }

  boolean isAbandoned() {
    Thread thread = get();
    return thread == null || !thread.isAlive();
  }
}
