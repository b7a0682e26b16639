package dev.tine.runtime.scheduler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.List;

/** How much stack the scheduler may use, and how much its own threads get. */
final class Stacks {
  /** The most forking frames on a caller's stack, whose size is not ours to choose. */
  private static final int CALLER_DEPTH = 128;

  private static final int LEAST_CALLER_DEPTH = 4;

  /** The JVM's guard zones, and the frames of a fork that starts a thread. */
  private static final int UNUSABLE_BYTES = 192 << 10;

  static final int POOL_DEPTH = 8192;

  /** Room for that many forking frames, and for a recursion that fills a default stack. */
  private static final long LEAST_BYTES = 16L << 20;

  /** Enough of the smallest frames to cover the calls that undo a change to a pool's counts. */
  private static final int RESERVED_FRAMES = 128;

  /** Enough of them to cover the loading and initialising of some of the JDK's classes. */
  private static final int LOADING_FRAMES = 1024;

  /** A forking level takes under a kilobyte, and must leave most of a quarter of the stack. */
  private static final int BYTES_PER_LEVEL = 8 << 10;

  /** The JVM's {@code -Xss}, or 0 if it has none. Written by any thread: all find the same. */
  @SuppressWarnings("NonFinalStaticField")
  private static volatile long flagBytes = -1;

  private Stacks() {}

  /** The stack of a pool's thread, in bytes. */
  static long size() {
    long chosen = Settings.stackSize();
    return chosen != 0 ? chosen : LEAST_BYTES + 2 * flagBytes();
  }

  /** The most forking frames on a caller's stack. */
  static int callerDepth() {
    long bytes = flagBytes();
    long levels = bytes == 0 ? CALLER_DEPTH : (bytes - UNUSABLE_BYTES) / BYTES_PER_LEVEL;
    return (int) Math.max(LEAST_CALLER_DEPTH, Math.min(CALLER_DEPTH, levels));
  }

  /** How many more a caller may open, only to pass their calls on. */
  static int delegatingDepth(int callerDepth) {
    return 1 + callerDepth / 8;
  }

  /** A class whose initialiser overflows the stack is broken for the whole JVM. */
  static boolean hasRoomToLoad() {
    try {
      descend(LOADING_FRAMES);
      return true;
    } catch (StackOverflowError noRoom) {
      return false;
    }
  }

  /** Overflows now if the stack is nearly full, so that it cannot half way through a change. */
  static void reserve() {
    descend(RESERVED_FRAMES);
  }

  private static void descend(int frames) {
    if (frames > 0) {
      descend(frames - 1);
    }
  }

  private static long flagBytes() {
    if (flagBytes < 0) {
      long largest = 0;
      for (String flag : jvmFlags()) {
        if (flag.startsWith("-Xss")) {
          largest = Math.max(largest, Settings.bytes(flag.substring(4)));
        } else if (flag.startsWith("-XX:ThreadStackSize=")) {
          largest = Math.max(largest, 1024 * Settings.bytes(flag.substring(20)));
        }
      }
      flagBytes = largest;
    }
    return flagBytes;
  }

  /** Prefers the command line, since the management classes take tens of milliseconds to load. */
  private static List<String> jvmFlags() {
    try (InputStream file = new FileInputStream("/proc/self/cmdline")) {
      String line = new String(file.readAllBytes(), ISO_8859_1).replace('\0', ' ');
      for (String name : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
        line = line.concat(" ").concat(String.valueOf(System.getenv(name)));
      }
      if (!line.contains(" @")) {
        return List.of(line.split(" "));
      }
    } catch (IOException | SecurityException notLinux) {
      // The JVM itself is asked instead.
    }
    return ModuleLayer.boot().findModule("java.management").isPresent()
        ? ManagementFactory.getRuntimeMXBean().getInputArguments()
        : List.of();
  }
}
