package dev.tine.runtime;

import static java.util.Objects.requireNonNull;

import dev.tine.runtime.scheduler.Loop;
import dev.tine.runtime.scheduler.Loop.Kind;
import dev.tine.runtime.scheduler.Scheduler;
import dev.tine.runtime.scheduler.Spawned;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.concurrent.Callable;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tasks, loops and reductions on the current pool: the caller's own, else the common one.
 *
 * <p>A range runs from {@code from}, inclusive, to {@code to}, exclusive, and is empty if {@code
 * from >= to}. A loop returns when all of its work has ended, and throws the failure with the
 * lowest index. A reduction keeps its operands in order and groups them by the range alone, so it
 * gives the same bits for any number of workers. Its identity is used once, on the far left.
 */
public final class Tine {
  private Tine() {}

  /** In a {@code @Spawnable} method, ends the group of calls that overlap. Else does nothing. */
  public static void sync() {}

  /** Starts work, which runs whether or not anyone joins it. */
  public static <T extends @Nullable Object> Task<T> spawn(Callable<T> work) {
    return Spawned.spawn(requireNonNull(work), true);
  }

  /** Starts work that has no result, which runs whether or not anyone joins it. */
  public static Task<@Nullable Void> spawn(Runnable work) {
    return Spawned.<@Nullable Void>spawn(requireNonNull(work), false);
  }

  /** Runs a body for each index of a range. */
  public static void forEach(int from, int to, IntConsumer body) {
    requireNonNull(body);
    if (from < to) {
      Loop.bits(Kind.INDICES, from, to, body, body);
    }
  }

  /** Runs a body for each item. A list without fast random access is copied first. */
  public static <T extends @Nullable Object> void forEach(List<T> items, Consumer<? super T> body) {
    requireNonNull(body);
    List<T> indexed = items instanceof RandomAccess ? items : new ArrayList<>(items);
    if (!indexed.isEmpty()) {
      Loop.bits(Kind.ITEMS, 0, indexed.size(), body, indexed);
    }
  }

  /** Maps each index of a range, and combines the results with an associative operator. */
  public static long reduceLong(
      int from, int to, long identity, IntToLongFunction map, LongBinaryOperator combine) {
    requireNonNull(map);
    requireNonNull(combine);
    return from < to
        ? combine.applyAsLong(identity, Loop.bits(Kind.LONGS, from, to, map, combine))
        : identity;
  }

  /** Maps each index of a range, and combines the results with an associative operator. */
  public static double reduceDouble(
      int from, int to, double identity, IntToDoubleFunction map, DoubleBinaryOperator combine) {
    requireNonNull(map);
    requireNonNull(combine);
    return from < to
        ? combine.applyAsDouble(
            identity, Double.longBitsToDouble(Loop.bits(Kind.DOUBLES, from, to, map, combine)))
        : identity;
  }

  /** Maps each index of a range, and combines the results with an associative operator. */
  @SuppressWarnings("unchecked")
  public static <T extends @Nullable Object> T reduce(
      int from, int to, T identity, IntFunction<T> map, BinaryOperator<T> combine) {
    requireNonNull(map);
    requireNonNull(combine);
    return from < to ? combine.apply(identity, (T) Loop.value(from, to, map, combine)) : identity;
  }

  /** Makes a call that waits, such as I/O, while another thread takes this one's core. */
  public static <T extends @Nullable Object, X extends Exception> T blocking(
      BlockingCall<T, X> call) throws X {
    return Scheduler.blocking(requireNonNull(call));
  }

  /** Returns the size of the current pool. */
  public static int workers() {
    return Scheduler.current().workers();
  }

  /** Returns a number for logs: from 1 on the pool's own threads, and 0 on any other. */
  public static int workerId() {
    return Scheduler.workerId();
  }

  /** Tells whether Tine's processor rewrote a class, or the top-level class around it. */
  public static boolean isRewritten(Class<?> type) {
    for (Method method : type.getNestHost().getDeclaredMethods()) {
      if (method.isSynthetic() && method.getName().equals("$tine")) {
        return true;
      }
    }
    return false;
  }
}
