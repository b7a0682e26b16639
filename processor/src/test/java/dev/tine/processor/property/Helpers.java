package dev.tine.processor.property;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What generated programs call. The processor sees it as a class file, as it sees a library. */
public final class Helpers {
  private Helpers() {}

  /** A mutable number. */
  public static final class Box implements LongConsumer {
    public long value;

    public Box() {}

    public Box(long value) {
      this.value = value;
    }

    @Override
    public void accept(long next) {
      value = value * 31 + next;
    }

    @Override
    public String toString() {
      return "box " + value;
    }
  }

  /** Two results in one object. */
  public record Pair(long first, long second) {
    public long mixed() {
      return mix(first, second);
    }
  }

  /** Never negative, and differs when its arguments change places. */
  public static long mix(long first, long second) {
    long mixed = (first * 31 + second + 1) * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 29)) >>> 8;
  }

  public static long digest(double real, List<Long> out, long[] row) {
    return mix(Double.doubleToLongBits(real), mix(out.hashCode(), Arrays.hashCode(row)));
  }

  public static void put(long[] array, int index, long value) {
    array[index] = array[index] * 31 + value;
  }

  public static void store(long[] slot, long value) {
    put(slot, 0, value);
  }

  public static void append(List<Long> list, long value) {
    list.add(value);
  }

  public static <T> T same(T value) {
    return value;
  }

  public static int[] starts(int from, int to, int step) {
    int[] starts = new int[(to - from + step - 1) / step];
    for (int index = 0; index < starts.length; index++) {
      starts[index] = from + index * step;
    }
    return starts;
  }

  public static Box[] boxes(int count) {
    return Stream.generate(Box::new).limit(count).toArray(Box[]::new);
  }

  /** Compiled code may leave out the message of an exception that the JVM throws. */
  public static String describe(Throwable thrown) {
    return thrown instanceof ArithmeticException ? "division by zero" : thrown.toString();
  }

  public static String show(Object state) {
    return Arrays.deepToString(
        new Object[] {state instanceof Random random ? random.nextLong() : state});
  }

  public static BitSet bits(boolean[] flags) {
    BitSet bits = new BitSet();
    IntStream.range(0, flags.length).filter(index -> flags[index]).forEach(bits::set);
    return bits;
  }
}
