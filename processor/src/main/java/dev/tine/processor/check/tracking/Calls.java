package dev.tine.processor.check.tracking;

import static java.util.Objects.requireNonNull;

import dev.tine.processor.check.order.Frame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the scheduler's class of this name: one group, whose calls each run at their join.
 * A call counts as overlapping the other calls, the folds before it and the arguments after it.
 */
public final class Calls implements AutoCloseable {
  /** Bounds the memory of a long loop. A call is compared with its batch and the one before. */
  private static final int BATCH = 1 << 20;

  /** How many checked calls may nest on a thread whose stack is of unknown size. */
  private static final int DEEP = 100;

  private final Tracker tracker;
  private final List<@Nullable Object> tape = new ArrayList<>();
  private int read;
  private int unjoined;
  private boolean folding;
  private @Nullable Throwable failure;
  private @Nullable Siblings siblings;
  private @Nullable CallRange range;
  private long nextIndex;
  private long endIndex;
  private long lastBatchStart;
  private long lastBatchEnd;

  Calls(Tracker tracker) {
    this.tracker = tracker;
  }

  public void add(Call call) {
    call.site = tracker.calledAt;
    tracker.calledAt = null;
    call.gathered = tracker.order.tick();
    tape.add(call);
    unjoined++;
  }

  public void addEach(long from, long to, CallRange calls) {
    range = calls;
    nextIndex = from;
    endIndex = to;
  }

  public long after(long last) {
    return last == Long.MAX_VALUE ? last : last + 1;
  }

  public @Nullable Call spare() {
    return null;
  }

  public void fail(Throwable thrown) {
    if (folding) {
      throw Rethrow.unchecked(thrown);
    }
    failure = thrown;
  }

  public boolean mustFold() {
    if (read == tape.size()) {
      tape.clear();
      read = 0;
    }
    folding = folding ? !tape.isEmpty() : tape.size() >= BATCH;
    return folding;
  }

  public long inPlace(long left) {
    return 0;
  }

  public boolean hasNext() {
    if (read == tape.size() && failure != null) {
      throw Rethrow.unchecked(failure);
    }
    return read < tape.size();
  }

  public void mayThrow() {}

  public void join() {
    runNext();
  }

  @Override
  public void close() {
    if (siblings != null) {
      siblings.close();
      lastBatchStart = siblings.start;
      lastBatchEnd = tracker.order.tick();
      siblings = null;
    }
  }

  private @Nullable Object next() {
    if (!hasNext()) {
      throw new IllegalStateException("read past the end of a group");
    }
    return tape.set(read++, null);
  }

  private @Nullable Object runNext() {
    if (range != null && read == tape.size()) {
      tape.clear();
      read = 0;
      while (nextIndex < endIndex && tape.size() < BATCH) {
        add(range.at(nextIndex++));
      }
    }
    Call call = (Call) requireNonNull(next());
    if (siblings == null) {
      siblings = new Siblings(tracker);
    }
    Siblings batch = siblings;
    if (lastBatchEnd > 0) {
      tracker.order.openWindow(lastBatchStart, lastBatchEnd, lastBatchEnd);
    }
    batch.beginCall(call.gathered);
    Throwable thrown;
    try {
      tracker.calledAt = call.site;
      thrown = needsDeepStack() ? DeepThread.start(tracker, call::run).join() : call.run();
    } finally {
      tracker.calledAt = null;
      batch.endCall();
    }
    if (thrown != null) {
      throw Rethrow.unchecked(thrown);
    }
    if (--unjoined == 0) {
      close();
    }
    return call.slot.result;
  }

  /** Any call of a group could be stolen, so it may move, unless it could then wait for ever. */
  private boolean needsDeepStack() {
    Frame frame = tracker.order.frame();
    return frame != null
        && frame.depth() >= DEEP
        && !(Thread.currentThread() instanceof DeepThread)
        && !tracker.holdsLock()
        && !tracker.isInitialising();
  }

  public void keep(long value) {
    tape.add(value);
  }

  public void keep(float value) {
    tape.add(value);
  }

  public void keep(double value) {
    tape.add(value);
  }

  public void keep(boolean value) {
    tape.add(value);
  }

  public void keep(@Nullable Object value) {
    tape.add(value);
  }

  public long joinLong() {
    return (Long) requireNonNull(runNext());
  }

  public int joinInt() {
    return (int) joinLong();
  }

  public short joinShort() {
    return (short) joinLong();
  }

  public byte joinByte() {
    return (byte) joinLong();
  }

  public char joinChar() {
    return (char) joinLong();
  }

  public boolean joinBoolean() {
    return (Boolean) requireNonNull(runNext());
  }

  public float joinFloat() {
    return (Float) requireNonNull(runNext());
  }

  public double joinDouble() {
    return (Double) requireNonNull(runNext());
  }

  public @Nullable Object joinObject() {
    return runNext();
  }

  public long keptLong() {
    return (Long) requireNonNull(next());
  }

  public int keptInt() {
    return (int) keptLong();
  }

  public short keptShort() {
    return (short) keptLong();
  }

  public byte keptByte() {
    return (byte) keptLong();
  }

  public char keptChar() {
    return (char) keptLong();
  }

  public boolean keptBoolean() {
    return (Boolean) requireNonNull(next());
  }

  public float keptFloat() {
    return (Float) requireNonNull(next());
  }

  public double keptDouble() {
    return (Double) requireNonNull(next());
  }

  public @Nullable Object keptObject() {
    return next();
  }
}
