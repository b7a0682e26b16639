package dev.tine.runtime.scratch;

/**
 * Counts the spawned tasks that one thread is running inside joins. Each level has scratch values
 * of its own, so the code that waits at a join finds its values as it left them.
 */
public final class Nesting {
  /** The count stands in the middle, with a cache line on each side, since every join writes it. */
  private static final int LEVEL = 16;

  /** An array, because a thread that held one of our objects would pin our class loader. */
  private static final ThreadLocal<int[]> COUNTS = new ThreadLocal<>();

  private final int[] count;

  /** Binds to the current thread, which alone may use the result. */
  public Nesting() {
    count = ofCurrentThread();
  }

  /** Puts the thread's values aside until the matching {@link #leave}. */
  public void enter() {
    count[LEVEL]++;
  }

  /** Brings back the values that the matching {@link #enter} put aside. */
  public void leave() {
    count[LEVEL]--;
  }

  static int[] ofCurrentThread() {
    int[] count = COUNTS.get();
    if (count == null) {
      count = new int[2 * LEVEL];
      COUNTS.set(count);
    }
    return count;
  }

  static int levelOf(int[] count) {
    return count[LEVEL];
  }
}
