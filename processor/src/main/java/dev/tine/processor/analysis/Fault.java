package dev.tine.processor.analysis;

import java.util.Arrays;

/** Valid Java never crashes the processor: a fault of ours leaves code serial, with a warning. */
public final class Fault {
  private Fault() {}

  /** Enough for a bug report. */
  public static String describe(Throwable fault) {
    return "a fault in Tine, "
        + fault
        + Arrays.stream(fault.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("dev.tine."))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
  }
}
