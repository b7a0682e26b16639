package dev.tine.processor.check.library;

import dev.tine.processor.check.tracking.Tracker;
import org.jspecify.annotations.Nullable;

/** What rewritten code calls after a call into the JDK, with its result and arguments boxed. */
public final class Library {
  private Library() {}

  /** {@code System.arraycopy}, {@code clone} of an array, and the methods of {@code Arrays}. */
  public static void arrays(
      @Nullable Object result,
      @Nullable Object[] arguments,
      Tracker tracker,
      String name,
      String site,
      int slot) {
    if (tracker.isActive()) {
      ArrayCalls.record(new LibraryCall(result, arguments, tracker, name, site, slot));
    }
  }

  /** The methods of {@code Collections}, and the constructors and factories that copy. */
  public static void collections(
      @Nullable Object result,
      @Nullable Object[] arguments,
      Tracker tracker,
      String name,
      String site,
      int slot) {
    if (tracker.isActive()) {
      CollectionCalls.recordStatic(new LibraryCall(result, arguments, tracker, name, site, slot));
    }
  }

  /** A method that the JDK declares. The receiver's class decides what it means. */
  public static void instance(
      @Nullable Object result,
      @Nullable Object[] arguments,
      Tracker tracker,
      String name,
      String site,
      int slot) {
    Kind kind = arguments[0] == null ? Kind.OTHER : Kind.of(arguments[0]);
    if (kind == Kind.CONCURRENT) {
      LibraryCall call = new LibraryCall(result, arguments, tracker, name, site, slot);
      LockCalls.record(call);
      if (tracker.isActive()) {
        Handovers.record(call);
      }
    } else if (kind.isTracked() && tracker.isActive()) {
      CollectionCalls.record(new LibraryCall(result, arguments, tracker, name, site, slot));
    }
  }
}
