package dev.tine.runtime.scheduler;

import java.lang.StackWalker.StackFrame;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a class initialiser is running on this thread. Work shared from one could block its
 * thief on that class, which the initialiser would then wait for.
 */
final class ClassInit {
  /** A class, because a lambda would add tens of milliseconds to a cold JVM's first call. */
  private static final class Search implements Function<Stream<StackFrame>, Boolean> {
    private final boolean stopsAtTape;

    Search(boolean stopsAtTape) {
      this.stopsAtTape = stopsAtTape;
    }

    @Override
    public Boolean apply(Stream<StackFrame> stack) {
      for (Iterator<StackFrame> frames = stack.iterator(); frames.hasNext(); ) {
        StackFrame frame = frames.next();
        if (stopsAtTape && frame.getDeclaringClass() == Tape.class) {
          return false;
        }
        if (frame.getMethodName().equals("<clinit>")) {
          return true;
        }
      }
      return false;
    }
  }

  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** The classes of the work that the running task has spawned from outside any initialiser. */
  private final @Nullable Class<?>[] cleared = new Class<?>[8];

  private int count;

  /**
   * Looks at the stack.
   *
   * @param engaged whether each tape on the stack is known to be outside any initialiser
   */
  static boolean isRunning(boolean engaged) {
    return WALKER.walk(new Search(engaged));
  }

  /** Looks at the stack, unless this task has already spawned the same kind of work. */
  boolean encloses(Class<?> work, boolean engaged) {
    for (int i = Math.min(count, cleared.length) - 1; i >= 0; i--) {
      if (cleared[i] == work) {
        return false;
      }
    }
    if (isRunning(engaged)) {
      return true;
    }
    cleared[count++ & (cleared.length - 1)] = work;
    return false;
  }

  void forget() {
    if (count != 0) {
      Arrays.fill(cleared, null);
      count = 0;
    }
  }
}
