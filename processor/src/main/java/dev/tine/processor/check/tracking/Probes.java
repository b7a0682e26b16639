package dev.tine.processor.check.tracking;

import dev.tine.processor.check.order.Frame;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * What rewritten code calls. Operands that are already on the stack come first. A site is a line of
 * the user's source, and a slot tells apart the instructions of a class.
 */
public final class Probes {
  private static final boolean IGNORE_THRESHOLDS =
      Boolean.getBoolean("tine.check.ignoreThresholds");

  private Probes() {}

  /** Each rewritten method keeps this in a local. */
  public static Tracker tracker() {
    return Trackers.current();
  }

  public static void count(Tracker tracker, String site, int steps) {
    tracker.count(site, steps);
  }

  /** An access that is about to throw touches nothing. */
  public static void element(
      @Nullable Object array, int index, Tracker tracker, boolean writes, String site, int slot) {
    if (tracker.isActive() && array != null && index >= 0 && index < Array.getLength(array)) {
      tracker.elements(array, index, index + 1, writes, site, slot);
    }
  }

  public static void field(
      @Nullable Object holder,
      Tracker tracker,
      String name,
      boolean writes,
      String site,
      int slot) {
    if (tracker.isActive() && holder != null) {
      tracker.field(holder, name, writes, site, slot);
    }
  }

  /** A reference that was read from a field or an element, or is about to be written to one. */
  public static void reference(
      @Nullable Object value, Tracker tracker, boolean writes, boolean isVolatile) {
    if ((isVolatile || tracker.holdsLock()) && tracker.isActive()) {
      if (writes) {
        tracker.memory().handovers.give(value, tracker.order);
      } else {
        tracker.memory().handovers.take(value, tracker.order);
      }
    }
  }

  public static void scratch(@Nullable Object value, Tracker tracker, int slot) {
    if (tracker.isActive() && value != null) {
      tracker.memory().scratch(value, slot);
    }
  }

  public static void lock(@Nullable Object monitor, Tracker tracker) {
    if (monitor != null) {
      tracker.lock(monitor, false);
    }
  }

  public static void unlock(Object monitor, Tracker tracker) {
    tracker.unlock(monitor, false);
  }

  public static void calledAt(Tracker tracker, String site) {
    tracker.calledAt = site;
  }

  public static Frame enter(
      Tracker tracker,
      String name,
      String label,
      long first,
      long second,
      long third,
      long fourth) {
    Frame frame =
        new Frame(tracker.order.frame(), label, tracker.calledAt, first, second, third, fourth);
    tracker.calledAt = null;
    tracker.enter(name, frame);
    return frame;
  }

  public static void argument(@Nullable Object value, Tracker tracker, Frame frame) {
    if (frame.caller() == null && value != null) {
      tracker.memory().argument(value);
    }
  }

  public static void leave(Tracker tracker, Frame frame) {
    tracker.leave(frame);
  }

  /** Whether a call of that size runs as the user wrote it. */
  public static boolean staysSerial(boolean isSmall) {
    return isSmall && !IGNORE_THRESHOLDS;
  }

  public static void initialising(Tracker tracker, int change) {
    tracker.initialising(change);
  }

  public static void startClock(Tracker tracker, String callee) {
    if (tracker.isActive()) {
      tracker.stopwatch.start(tracker.meter, callee);
    }
  }

  public static void stopClock(Tracker tracker, String callee, String site) {
    if (tracker.isActive()) {
      tracker.stopwatch.stop(tracker.meter, callee, site);
    }
  }
}
