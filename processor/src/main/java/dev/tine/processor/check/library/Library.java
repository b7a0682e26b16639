package dev.tine.processor.check.library;

import dev.tine.processor.check.memory.Handovers;
import dev.tine.processor.check.tracking.Probes;
import dev.tine.processor.check.tracking.Tracker;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What rewritten code calls after a call into the JDK, with its result and arguments boxed. */
public final class Library {
  /** These pass the stored object to a function, and return the one that is stored next. */
  private static final Set<String> UPDATES =
      LibraryCall.words("compute computeIfPresent merge accumulateAndGet updateAndGet");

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

  /** A method outside {@code Arrays} that fills a slice of an array or reads one. */
  public static void slices(
      @Nullable Object result,
      @Nullable Object[] arguments,
      Tracker tracker,
      String name,
      String site,
      int slot) {
    if (tracker.isActive()) {
      ArrayCalls.recordSlice(new LibraryCall(result, arguments, tracker, name, site, slot));
      instance(result, arguments, tracker, name, site, slot);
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
    if (kind == Kind.OTHER || (kind != Kind.CONCURRENT && !tracker.isActive())) {
      return;
    }
    LibraryCall call = new LibraryCall(result, arguments, tracker, name, site, slot);
    if (kind == Kind.CONCURRENT) {
      LockCalls.record(call);
      if (tracker.isActive()) {
        handOver(call);
        Signals.record(call);
      }
    } else if (kind == Kind.THREAD_LOCAL) {
      Probes.scratch(result, tracker, slot);
    } else {
      if (tracker.holdsLock() || tracker.memory().isScratch(call.object(0))) {
        handOver(call);
      }
      CollectionCalls.record(call);
    }
  }

  /** One call may store an object in the receiver for a later one to fetch. */
  private static void handOver(LibraryCall call) {
    Handovers handovers = call.tracker.memory().handovers;
    for (int index = 1; index < call.arguments.length; index++) {
      handovers.give(call.arguments[index], call.tracker.order());
    }
    if (UPDATES.contains(call.name)) {
      handovers.giveToAll(call.result, call.tracker.order());
      return;
    }
    handovers.take(call.result, call.tracker.order());
    if (call.name.equals("computeIfAbsent")) {
      handovers.giveIfNew(call.result, call.tracker.order());
    }
  }
}
