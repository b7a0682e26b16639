package dev.tine.runtime.scheduler;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The four kinds of {@link Loop}. Each takes a range that is not empty. */
public final class Loops {
  private Loops() {}

  /** A loop whose result, if it has one, fits in a long. */
  private abstract static class OfBits extends Loop {
    abstract long block(Worker worker, int from, int to);

    abstract long combine(long left, long right);

    /** Whether a block may be split too, since no result depends on the grouping. */
    boolean splitsBlocks() {
      return false;
    }

    @Override
    final void computeInto(Call result, Worker worker, int from, int to) {
      result.bits = fold(worker, from, to);
    }

    private long fold(Worker worker, int from, int to) {
      boolean isBlock = isBlock(from, to);
      if (worker.ask && (!isBlock || (splitsBlocks() && to - from > 1)) && worker.fork()) {
        return fork(worker, from, to);
      }
      if (isBlock) {
        worker.poll();
        return block(worker, from, to);
      }
      int middle = middle(from, to);
      return combine(fold(worker, from, middle), fold(worker, middle, to));
    }

    private long fork(Worker worker, int from, int to) {
      try (Calls calls = worker.calls()) {
        gather(calls, from, to);
        return combine(calls.joinLong(), calls.joinLong());
      }
    }
  }

  /** Runs a body for each index. {@code site} is the user's object that stands for the loop. */
  public static void forEach(int from, int to, IntConsumer body, Object site) {
    new OfBits() {
      @Override
      long block(Worker worker, int first, int end) {
        for (int i = first; i < end; i++) {
          check(worker);
          body.accept(i);
        }
        return 0;
      }

      @Override
      long combine(long left, long right) {
        return 0;
      }

      @Override
      boolean splitsBlocks() {
        return true;
      }
    }.run(site, from, to);
  }

  /** Combines the mapped indices in order. */
  public static long reduceLong(
      int from, int to, IntToLongFunction map, LongBinaryOperator combine) {
    return new OfBits() {
      @Override
      long block(Worker worker, int first, int end) {
        long total = map.applyAsLong(first);
        for (int i = first + 1; i < end; i++) {
          check(worker);
          total = combine.applyAsLong(total, map.applyAsLong(i));
        }
        return total;
      }

      @Override
      long combine(long left, long right) {
        return combine.applyAsLong(left, right);
      }
    }.run(map, from, to).bits;
  }

  /** Combines the mapped indices in order. */
  public static double reduceDouble(
      int from, int to, IntToDoubleFunction map, DoubleBinaryOperator combine) {
    Loop loop =
        new OfBits() {
          @Override
          long block(Worker worker, int first, int end) {
            double total = map.applyAsDouble(first);
            for (int i = first + 1; i < end; i++) {
              check(worker);
              total = combine.applyAsDouble(total, map.applyAsDouble(i));
            }
            return doubleToRawLongBits(total);
          }

          @Override
          long combine(long left, long right) {
            return doubleToRawLongBits(
                combine.applyAsDouble(longBitsToDouble(left), longBitsToDouble(right)));
          }
        };
    return longBitsToDouble(loop.run(map, from, to).bits);
  }

  /** Combines the mapped indices in order. */
  @SuppressWarnings({"unchecked", "NullAway"})
  public static <T extends @Nullable Object> T reduce(
      int from, int to, IntFunction<T> map, BinaryOperator<T> combine) {
    Loop loop =
        new Loop() {
          @Override
          void computeInto(Call result, Worker worker, int first, int end) {
            result.value = fold(worker, first, end);
          }

          private T fold(Worker worker, int first, int end) {
            if (isBlock(first, end)) {
              worker.poll();
              T total = map.apply(first);
              for (int i = first + 1; i < end; i++) {
                check(worker);
                total = combine.apply(total, map.apply(i));
              }
              return total;
            }
            if (worker.ask && worker.fork()) {
              try (Calls calls = worker.calls()) {
                gather(calls, first, end);
                return combine.apply(calls.<T>joinObject(), calls.<T>joinObject());
              }
            }
            int middle = middle(first, end);
            return combine.apply(fold(worker, first, middle), fold(worker, middle, end));
          }
        };
    return (T) loop.run(map, from, to).value;
  }

  /** A plain read, which the JIT hoists out of a block whose body it has inlined. */
  private static void check(Worker worker) {
    if (worker.ask) {
      worker.poll();
    }
  }
}
