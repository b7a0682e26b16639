package dev.tine.runtime.scheduler;

import java.lang.StackWalker.StackFrame;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a class initialiser is running on this thread. Work shared from one could block its
 * thief on that class, which the initialiser would then wait for. Work stopped inside one would
 * leave the class broken for good.
 */
final class ClassInit implements Function<Stream<StackFrame>, Boolean> {
  private static final String INITIALISER = "<clinit>";

  /** Any thread, with no ordering: a trace shorter than this was not cut off by the JVM. */
  @SuppressWarnings("NonFinalStaticField")
  private static int longestTrace;

  /** Any thread, with no ordering: the JDK's classes for a walk have been initialised. */
  @SuppressWarnings("NonFinalStaticField")
  private static boolean hasWalked;

  /** The classes of the work that the running task has spawned from outside any initialiser. */
  private final @Nullable Class<?>[] cleared = new Class<?>[8];

  private int count;

  /** The class whose first frame ends the current walk. */
  private @Nullable Class<?> stop;

  /**
   * Looks at the stack.
   *
   * @param engaged whether each tape on the stack is known to be outside any initialiser
   */
  boolean isRunning(boolean engaged) {
    if (engaged) {
      return isRunningWithin(Tape.class);
    }
    // For a whole stack, a trace takes half the time of a walk, and needs no warming up.
    StackTraceElement[] trace = new Throwable().getStackTrace();
    for (StackTraceElement frame : trace) {
      if (frame.getMethodName().equals(INITIALISER)) {
        return true;
      }
    }
    return trace.length >= longestTrace && !fitsOneMore(trace.length) && isRunningWithin(null);
  }

  /**
   * Looks at the stack, down to the first frame of a class. With no room to look it says true, so
   * that the work is neither shared nor stopped for now.
   */
  boolean isRunningWithin(@Nullable Class<?> outer) {
    if (!hasWalked && !Stacks.hasRoomToLoad()) {
      return true;
    }
    stop = outer;
    try {
      boolean found = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(this);
      if (!hasWalked) {
        hasWalked = true;
      }
      return found;
    } catch (StackOverflowError | InternalError overflowMaybeWrapped) {
      return true;
    }
  }

  /** Looks at the stack, unless this task has already spawned the same kind of work. */
  boolean encloses(Class<?> work, Worker worker) {
    for (int i = Math.min(count, cleared.length) - 1; i >= 0; i--) {
      if (cleared[i] == work) {
        return false;
      }
    }
    if (isRunning(worker.engaged)) {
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

  /** The walk itself. A lambda would add tens of milliseconds to a cold JVM's first call. */
  @Override
  public Boolean apply(Stream<StackFrame> stack) {
    for (Iterator<StackFrame> frames = stack.iterator(); frames.hasNext(); ) {
      StackFrame frame = frames.next();
      if (frame.getDeclaringClass() == stop) {
        return false;
      }
      if (frame.getMethodName().equals(INITIALISER)) {
        return true;
      }
    }
    return false;
  }

  private static boolean fitsOneMore(int length) {
    int longer = new Throwable().getStackTrace().length;
    longestTrace = longer;
    return longer > length;
  }
}
