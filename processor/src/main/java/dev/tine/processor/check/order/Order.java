package dev.tine.processor.check.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says whether an earlier strand could overlap the current one.
 *
 * <p>This is SP-bags with bags that need no union-find. The run is serial and depth first, so all
 * that may overlap one call of a group (later arguments, earlier calls, earlier folds) is a single
 * window of the clock. The windows of the calls in progress form a sorted stack, and a strand may
 * overlap the current one exactly if its stamp lies in one of them.
 *
 * <p>Spawned tasks do not nest like that, so each records who has joined it.
 */
public final class Order {
  private static final int WINDOW = 3;

  /** For each window: its start, the start of its {@link Relation#SIBLING} part, and its end. */
  private long[] windows = new long[16 * WINDOW];

  private int top;
  private long clock;

  /** The spawned tasks in progress, outermost first. */
  private final List<Spawned> lineage = new ArrayList<>();

  private @Nullable Frame frame;
  private @Nullable Locks locks;
  private @Nullable Strand strand;

  public Strand strand() {
    if (strand == null) {
      strand = new Strand(clock, frame, task(), locks);
    }
    return strand;
  }

  /** Starts a new strand, and returns its stamp. */
  public long tick() {
    strand = null;
    return ++clock;
  }

  public @Nullable Frame frame() {
    return frame;
  }

  public void moveTo(@Nullable Frame next) {
    frame = next;
    strand = null;
  }

  public @Nullable Locks locks() {
    return locks;
  }

  public void hold(@Nullable Locks held) {
    locks = held;
    strand = null;
  }

  public @Nullable Spawned task() {
    return lineage.isEmpty() ? null : lineage.get(lineage.size() - 1);
  }

  /** A mark for {@link #closeWindows}. */
  public int openWindows() {
    return top;
  }

  /** From now on, strands stamped from {@code start} up to {@code end} overlap the current one. */
  public void openWindow(long start, long siblings, long end) {
    if (top == windows.length) {
      windows = Arrays.copyOf(windows, 2 * top);
    }
    windows[top++] = start;
    windows[top++] = siblings;
    windows[top++] = end;
  }

  public void closeWindows(int mark) {
    top = mark;
  }

  /** The order as a new task sees it. The task holds none of its spawner's locks. */
  public Order spawn(Frame entry) {
    Order child = new Order();
    child.windows = windows.clone();
    child.top = top;
    child.clock = tick();
    child.frame = entry;
    child.lineage.addAll(lineage);
    child.lineage.add(new Spawned(lineage.size()));
    return child;
  }

  /** Goes on after a spawned task has run to its end. */
  public void resumeAfter(Order child) {
    clock = child.clock;
    tick();
  }

  /** Puts the current strand after one of a spawned task, and all that the task did before it. */
  public void join(Strand awaited) {
    Spawned task = awaited.task();
    if (task != null && !isInProgress(task) && relation(awaited) != Relation.BEFORE) {
      tick();
      task.joins = new Spawned.Join(awaited.stamp(), strand(), task.joins);
    }
  }

  public Relation relation(Strand earlier) {
    Spawned task = earlier.task();
    if (task == null || isInProgress(task)) {
      return byWindows(earlier.stamp());
    }
    return isJoined(earlier, task) ? Relation.BEFORE : Relation.LOOSE;
  }

  private boolean isInProgress(Spawned task) {
    return task.depth < lineage.size() && lineage.get(task.depth) == task;
  }

  /** Follows the last join in a loop, since each of many tasks may join the one before it. */
  private boolean isJoined(Strand earlier, Spawned task) {
    long stamp = earlier.stamp();
    Spawned.Join join = task.joins;
    while (join != null) {
      Strand waiter = join.waiter();
      Spawned waitersTask = waiter.task();
      if (stamp > join.stamp()) {
        join = join.older();
      } else if (join.older() == null && waitersTask != null && !isInProgress(waitersTask)) {
        stamp = waiter.stamp();
        join = waitersTask.joins;
      } else if (relation(waiter) == Relation.BEFORE) {
        return true;
      } else {
        join = join.older();
      }
    }
    return false;
  }

  private Relation byWindows(long stamp) {
    if (top == 0 || stamp >= windows[top - 1] || stamp < windows[0]) {
      return Relation.BEFORE;
    }
    int low = 0;
    int high = top / WINDOW - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (windows[middle * WINDOW] <= stamp) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    if (stamp >= windows[low * WINDOW + 2]) {
      return Relation.BEFORE;
    }
    return stamp >= windows[low * WINDOW + 1] ? Relation.SIBLING : Relation.LOOSE;
  }
}
