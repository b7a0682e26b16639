package dev.tine.processor.check.tracking;

import dev.tine.processor.check.order.Locks;
import dev.tine.processor.check.order.Order;
import dev.tine.processor.check.profile.Meter;
import dev.tine.processor.check.profile.Path;
import org.jspecify.annotations.Nullable;

/**
 * Calls that would overlap, run one at a time. The code between two of them is a fold: it comes
 * after the calls before it, and overlaps those after it.
 */
final class Siblings implements AutoCloseable {
  private final Order order;
  private final Meter meter;
  private final Path trunk;
  private final long workAtStart;
  private final int windows;
  private final @Nullable Locks locksAtStart;

  /** The stamp at which the first call could start. */
  final long start;

  private Path longest;
  private int calls;
  private long shortest = Long.MAX_VALUE;
  private @Nullable Locks locksOfFold;

  Siblings(Tracker tracker) {
    order = tracker.order;
    meter = tracker.meter;
    trunk = meter.path();
    longest = trunk;
    workAtStart = meter.work();
    windows = order.openWindows();
    locksAtStart = order.locks();
    start = order.tick();
  }

  /** Starts a call that may overlap everything since the stamp. */
  void beginCall(long since) {
    longest = meter.path();
    locksOfFold = order.locks();
    meter.branch(trunk);
    order.hold(locksAtStart);
    order.openWindow(since, start, order.tick());
  }

  void endCall() {
    order.closeWindows(windows);
    order.hold(locksOfFold);
    calls++;
    shortest = Math.min(shortest, meter.path().length());
    if (longest != trunk) {
      meter.keepLonger(longest);
    }
  }

  /** What follows comes after every call. */
  @Override
  public void close() {
    order.closeWindows(windows);
    if (meter.path() != trunk) {
      meter.widen(workAtStart, calls, shortest);
      meter.rejoin(trunk);
    }
  }
}
