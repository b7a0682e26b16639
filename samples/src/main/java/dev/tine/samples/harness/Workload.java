package dev.tine.samples.harness;

import java.util.Arrays;

/** A sample program together with its input. It may be run again and again, by one thread. */
public interface Workload {
  /** Calls the sample program, and returns its result. */
  Object run();

  /** A number that is the same for equal results, arrays included, in any JVM. */
  static int fingerprint(Object result) {
    return Arrays.deepHashCode(new Object[] {result});
  }
}
