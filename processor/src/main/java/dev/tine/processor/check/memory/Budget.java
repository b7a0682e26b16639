package dev.tine.processor.check.memory;

import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/** Stops a run whose shadows pass the stated limit or fill the heap, before the JVM would. */
final class Budget {
  private static final String PROPERTY = "tine.check.limit";
  private static final long DEFAULT_LIMIT = 100_000_000;
  private static final int HEAP_CHECK_INTERVAL = 1 << 11;
  private static final int LARGEST_RESERVE = 16 << 20;

  private final long limit = limit();
  private long places;
  private long growth;

  /** The JVM clears this before it runs out of memory, which leaves room for the message. */
  private @Nullable SoftReference<byte[]> reserve;

  private static long limit() {
    String text = System.getProperty(PROPERTY);
    if (text == null) {
      return DEFAULT_LIMIT;
    }
    if (!text.matches("[1-9][0-9]{0,17}")) {
      throw new CheckError(PROPERTY + " must be a positive whole number, but is \"" + text + "\"");
    }
    return Long.parseLong(text);
  }

  void claim(int count) {
    places += count;
    if (places > limit) {
      throw new CheckError(
          "[check-limit] this call touches more than "
              + limit
              + " fields and elements. Use a smaller input, or raise -D"
              + PROPERTY
              + ".");
    }
    grew(count);
  }

  void release(long count) {
    places -= count;
  }

  void grew(int records) {
    growth += records;
    if (growth >= HEAP_CHECK_INTERVAL) {
      growth = 0;
      checkHeap();
    }
  }

  private void checkHeap() {
    if (reserve != null && reserve.get() != null) {
      return;
    }
    Runtime jvm = Runtime.getRuntime();
    if (reserve != null && jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 2) {
      throw new CheckError(
          "[check-limit] the heap is full after tracking "
              + places
              + " fields and elements. Use a smaller input, or raise -Xmx.");
    }
    // A small run takes no reserve, so that many tiny calls do not allocate one each.
    if (places > 16L * HEAP_CHECK_INTERVAL) {
      reserve =
          new SoftReference<>(new byte[(int) Math.min(LARGEST_RESERVE, jvm.maxMemory() / 16)]);
    }
  }
}
