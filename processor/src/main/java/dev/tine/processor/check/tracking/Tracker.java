package dev.tine.processor.check.tracking;

import dev.tine.processor.check.memory.CheckError;
import dev.tine.processor.check.memory.Memory;
import dev.tine.processor.check.order.Frame;
import dev.tine.processor.check.order.Locks;
import dev.tine.processor.check.order.Order;
import dev.tine.processor.check.order.Strand;
import dev.tine.processor.check.profile.Measure;
import dev.tine.processor.check.profile.Meter;
import dev.tine.processor.check.profile.Stopwatch;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thread's checked run. It is active inside an annotated call or a loop, and while a spawned
 * task is unjoined. At other times nothing can overlap, so it remembers no access.
 */
public final class Tracker {
  private static final String SPAWNS = "Tine.spawn";

  final Order order;
  final Meter meter = new Meter();
  final Stopwatch stopwatch = new Stopwatch();

  /** The line of the annotated call that is about to be made. */
  @Nullable String calledAt;

  /** Set while this thread waits for a task that it spawned, which is no sign of being stuck. */
  volatile boolean awaitsOwnTask;

  private boolean active;
  private int initialisers;
  private Set<Tracker> unjoined = new HashSet<>();
  private @Nullable Memory memory;
  private @Nullable Measure measures;
  private @Nullable CheckError failure;

  Tracker(Order order) {
    this.order = order;
  }

  public boolean isActive() {
    return active;
  }

  public Memory memory() {
    if (memory == null) {
      memory = new Memory();
    }
    return memory;
  }

  public Order order() {
    return order;
  }

  public void count(String site, long steps) {
    if (active) {
      meter.count(site, steps);
    }
  }

  public void field(Object holder, String name, boolean writes, String site, int slot) {
    try {
      memory().field(order, holder, name, writes, site, slot);
    } catch (CheckError limit) {
      throw stop(limit);
    }
    throwIfOutermost();
  }

  public void elements(Object container, int from, int to, boolean writes, String site, int slot) {
    try {
      memory().elements(order, container, from, to, writes, site, slot);
    } catch (CheckError limit) {
      throw stop(limit);
    }
    throwIfOutermost();
  }

  /** Locks are followed at all times: one may be taken before a spawn and matter after it. */
  public void lock(Object lock, boolean shared) {
    order.hold(Locks.with(order.locks(), lock, shared));
  }

  public boolean holdsLock() {
    return order.locks() != null;
  }

  public void unlock(Object lock, boolean shared) {
    order.hold(Locks.without(order.locks(), lock, shared));
  }

  /** Begins an annotated call or a loop, which the profile lists under the name. */
  void enter(String name, Frame frame) {
    order.moveTo(frame);
    measures = Measure.open(measures, name, frame, meter);
    refresh();
  }

  void leave(Frame frame) {
    measures = Measure.close(measures, frame, meter);
    order.moveTo(frame.caller());
    if (frame.caller() == null) {
      throwErrors();
      settle();
    }
  }

  /**
   * The run has the serial order, so it can go on after a race and find the others. They are thrown
   * where no call encloses them, and so where none of the checked code can catch them.
   */
  private void throwIfOutermost() {
    if (order.frame() == null) {
      throwErrors();
    }
  }

  void throwErrors() {
    CheckError error = failure != null || memory == null ? failure : memory.races();
    if (error != null) {
      throw stop(error);
    }
  }

  /** The JVM orders a class initialiser before every use of the class, so it races with nothing. */
  void initialising(int change) {
    initialisers += change;
    refresh();
  }

  boolean isInitialising() {
    return initialisers > 0;
  }

  /** The tracker for a new task, which borrows this one's memory while this thread waits. */
  Tracker spawn(String site) {
    if (order.frame() == null) {
      measures = Measure.open(measures, SPAWNS, this, meter);
    }
    Tracker task = new Tracker(order.spawn(new Frame(order.frame(), SPAWNS, site, 0, 0, 0, 0)));
    task.meter.branch(meter.path());
    task.memory = memory();
    task.measures = measures;
    task.unjoined = unjoined;
    task.refresh();
    return task;
  }

  /** Takes the memory back from a task that has ended. */
  void resumeAfter(Tracker task) {
    order.resumeAfter(task.order);
    meter.include(task.meter);
    memory = task.memory;
    unjoined = task.unjoined;
    task.memory = null;
    unjoined.add(task);
    refresh();
    if (task.failure != null) {
      throw stop(task.failure);
    }
    throwIfOutermost();
  }

  /** Leaves the memory to a task that goes on running, and starts afresh. */
  void abandon() {
    memory = null;
    unjoined = new HashSet<>();
    settle();
  }

  /** Puts this thread after a spawned task that has ended. */
  public void join(Tracker task) {
    Strand last = task.order.strand();
    order.join(last);
    meter.await(task.meter.path());
    unjoined.remove(task);
    settle();
  }

  public void joinAll() {
    Set.copyOf(unjoined).forEach(this::join);
  }

  /** Gives up the run. A race matters more than a limit that was reached after it. */
  private CheckError stop(CheckError reason) {
    CheckError races = memory == null ? null : memory.races();
    CheckError error = races == null ? reason : races;
    failure = error;
    memory = null;
    settle();
    return error;
  }

  /** Ends the run, if nothing is left that could overlap. */
  private void settle() {
    if (order.frame() == null && (unjoined.isEmpty() || failure != null)) {
      measures = Measure.close(measures, this, meter);
      unjoined.clear();
      memory = null;
      failure = null;
    }
    refresh();
  }

  private void refresh() {
    active = initialisers == 0 && failure == null && (order.frame() != null || !unjoined.isEmpty());
  }
}
