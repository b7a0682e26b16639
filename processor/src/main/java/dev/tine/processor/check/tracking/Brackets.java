package dev.tine.processor.check.tracking;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import dev.tine.runtime.Tine;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How a reduction groups its operands, on which the bits of a floating-point result depend. It is
 * found by having the runtime reduce ranges, each packed in a long, in place of the user's values.
 */
final class Brackets {
  /** By its first index, the end of each right operand that is more than one value. */
  private final Map<Integer, Integer> ends = new ConcurrentHashMap<>();

  /** No brackets: from left to right. */
  Brackets() {}

  static Brackets ofLongs(int from, int to) {
    Brackets found = new Brackets();
    Tine.reduceLong(from, to, 0, Brackets::single, found::combine);
    return found;
  }

  static Brackets ofDoubles(int from, int to) {
    Brackets found = new Brackets();
    Tine.reduceDouble(
        from,
        to,
        0,
        index -> longBitsToDouble(single(index)),
        (left, right) ->
            longBitsToDouble(found.combine(doubleToRawLongBits(left), doubleToRawLongBits(right))));
    return found;
  }

  static Brackets ofObjects(int from, int to) {
    Brackets found = new Brackets();
    Tine.<Long>reduce(from, to, 0L, Brackets::single, found::combine);
    return found;
  }

  /** The end of the right operand that starts at the index. */
  int endOf(int index) {
    return ends.getOrDefault(index, index + 1);
  }

  /** The count is in the high half, where a small number never spells a NaN. */
  private static long single(int index) {
    return 1L << Integer.SIZE | Integer.toUnsignedLong(index);
  }

  private long combine(long left, long right) {
    long count = right >>> Integer.SIZE;
    if (count > 1) {
      ends.put((int) right, (int) (right + count));
    }
    return left + (count << Integer.SIZE);
  }
}
