package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/** The system properties that Tine reads, and its fixed limits. */
final class Settings {
  static final int MAX_WORKERS = 4096;
  static final long KEEP_ALIVE_NANOS = 3_000_000_000L;

  /** Where new deques start to count. Tests put it next to wrap-around. */
  @SuppressWarnings("NonFinalStaticField")
  static volatile int firstPosition;

  private Settings() {}

  static int commonWorkers() {
    String property = System.getProperty("tine.workers");
    int processors = Math.min(MAX_WORKERS, Runtime.getRuntime().availableProcessors());
    return property != null
        ? number("tine.workers", property, 1, MAX_WORKERS, processors)
        : number("TINE_WORKERS", System.getenv("TINE_WORKERS"), 1, MAX_WORKERS, processors);
  }

  static int maxSpares() {
    return number("tine.maxSpares", System.getProperty("tine.maxSpares"), 0, 32_768, 256);
  }

  static int maxQueued() {
    return number("tine.maxQueued", System.getProperty("tine.maxQueued"), 1, 1 << 29, 1 << 24);
  }

  /** Returns 0 if it is not set. */
  static long stackSize() {
    String text = System.getProperty("tine.stackSize");
    long bytes = text == null ? 0 : bytes(text);
    if (text != null && bytes <= 0) {
      throw new IllegalArgumentException(
          String.format("tine.stackSize must be a size such as 64m, but is \"%s\"", text));
    }
    return bytes;
  }

  static int checkWorkers(int workers) {
    if (workers < 1 || workers > MAX_WORKERS) {
      throw new IllegalArgumentException(
          String.format("workers must be from 1 to %d, but is %d", MAX_WORKERS, workers));
    }
    return workers;
  }

  /** Reads a size as {@code -Xss} takes it, or returns -1. */
  static long bytes(String text) {
    int last = text.length() - 1;
    int unit = last < 0 ? 0 : "kmg".indexOf(Character.toLowerCase(text.charAt(last))) + 1;
    long count = parse(unit == 0 ? text : text.substring(0, last));
    return count < 0 || count > Long.MAX_VALUE >> 30 ? -1 : count << (10 * unit);
  }

  private static int number(String name, @Nullable String text, int least, int most, int usual) {
    long value = text == null ? usual : parse(text);
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          String.format(
              "%s must be a whole number from %d to %d, but is \"%s\"", name, least, most, text));
    }
    return (int) value;
  }

  private static long parse(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException notANumber) {
      return -1;
    }
  }
}
