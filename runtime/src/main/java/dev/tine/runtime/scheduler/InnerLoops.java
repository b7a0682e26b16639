package dev.tine.runtime.scheduler;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import dev.tine.runtime.scheduler.Loop.Kind;
import java.util.List;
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
 * The only kernel. Each loop just leaves when {@code ask} is set, so where the JIT has inlined the
 * body it hoists that test, and compiles what it would for a {@code for} loop.
 */
@SuppressWarnings("unchecked")
final class InnerLoops implements Kernel {
  @Override
  public int fold(Loop loop, Worker worker, ResultSlot total, boolean isFirst, int from, int to) {
    int i = from;
    if (loop.kind == Kind.INDICES) {
      IntConsumer body = (IntConsumer) loop.map;
      body.accept(i++);
      for (; i < to && !worker.ask; i++) {
        body.accept(i);
      }
    } else if (loop.kind == Kind.ITEMS) {
      Consumer<Object> body = (Consumer<Object>) loop.map;
      List<?> items = (List<?>) loop.other;
      body.accept(items.get(i++));
      for (; i < to && !worker.ask; i++) {
        body.accept(items.get(i));
      }
    } else if (loop.kind == Kind.LONGS) {
      IntToLongFunction map = (IntToLongFunction) loop.map;
      LongBinaryOperator combine = (LongBinaryOperator) loop.other;
      long first = map.applyAsLong(i++);
      long sum = isFirst ? first : combine.applyAsLong(total.bits, first);
      for (; i < to && !worker.ask; i++) {
        sum = combine.applyAsLong(sum, map.applyAsLong(i));
      }
      total.bits = sum;
    } else if (loop.kind == Kind.DOUBLES) {
      IntToDoubleFunction map = (IntToDoubleFunction) loop.map;
      DoubleBinaryOperator combine = (DoubleBinaryOperator) loop.other;
      double first = map.applyAsDouble(i++);
      double sum = isFirst ? first : combine.applyAsDouble(longBitsToDouble(total.bits), first);
      for (; i < to && !worker.ask; i++) {
        sum = combine.applyAsDouble(sum, map.applyAsDouble(i));
      }
      total.bits = doubleToRawLongBits(sum);
    } else {
      IntFunction<?> map = (IntFunction<?>) loop.map;
      BinaryOperator<@Nullable Object> combine = (BinaryOperator<@Nullable Object>) loop.other;
      Object first = map.apply(i++);
      Object sum = isFirst ? first : combine.apply(total.value, first);
      for (; i < to && !worker.ask; i++) {
        sum = combine.apply(sum, map.apply(i));
      }
      total.value = sum;
    }
    return i;
  }

  @Override
  public void combine(Loop loop, long leftBits, @Nullable Object left, ResultSlot right) {
    if (loop.kind == Kind.LONGS) {
      right.set(((LongBinaryOperator) loop.other).applyAsLong(leftBits, right.bits));
    } else if (loop.kind == Kind.DOUBLES) {
      right.set(
          ((DoubleBinaryOperator) loop.other)
              .applyAsDouble(longBitsToDouble(leftBits), longBitsToDouble(right.bits)));
    } else if (loop.kind == Kind.OBJECTS) {
      right.set(((BinaryOperator<@Nullable Object>) loop.other).apply(left, right.value));
    }
  }
}
