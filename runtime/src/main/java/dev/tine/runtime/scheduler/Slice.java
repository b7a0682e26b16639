package dev.tine.runtime.scheduler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Neighbouring calls of one tape, on offer to thieves. */
final class Slice extends Job {
  private final Tape tape;
  final Call[] calls;

  /** Where there is one, it stands in for the calls. */
  final @Nullable CallRange range;

  /** The place on the whole tape of {@code calls[0]}. */
  final long start;

  final int from;
  final int to;

  /** The tape's owner, before it publishes the slice. */
  long offeredAt;

  /**
   * The owner, likewise: whether this is one of a loop's batches, and others like it were short.
   */
  boolean isBrief;

  /** The owner's beat when it made the slice. */
  final int beat;

  /** When the outermost call began. */
  final long call;

  /** The next slice in source order. Only the tape's owner uses it. */
  @Nullable Slice later;

  // The runner writes these before the outcome.
  int reached;
  boolean stolen;

  /** Likewise: how long the calls would have taken serially. */
  long nanos;

  // Likewise: what the calls returned, by index, packed so that few cache lines go back. The owner
  // may supply an array.
  long[] bits = Tape.NO_BITS;
  @Nullable Object @Nullable [] values;

  Slice(Tape tape, Call[] calls, long start, int from, int to) {
    this.tape = tape;
    this.calls = calls;
    this.range = tape.range;
    this.start = start;
    this.from = from;
    this.to = to;
    this.reached = from;
    this.beat = tape.worker.beat;
    this.call = tape.worker.pace.call;
    inherit(tape.worker);
  }

  @Override
  void compute(Worker worker) {
    boolean wasOutside = worker.outside;
    boolean wasEngaged = worker.engaged;
    boolean wasUnchecked = worker.unchecked;
    Pace pace = worker.pace;
    long outerGained = pace.gained;
    long outerLost = pace.lost;
    long began = System.nanoTime();
    stolen = worker != tape.worker;
    try {
      // The owner has already looked for class initialisers.
      worker.outside = false;
      worker.engaged = true;
      worker.unchecked = false;
      if (stolen) {
        worker.dive(this);
      }
      try (Calls own = worker.calls()) {
        own.computeAll(this);
      }
    } finally {
      worker.outside = wasOutside;
      worker.engaged = wasEngaged;
      worker.unchecked |= wasUnchecked;
    }
    nanos = System.nanoTime() - began + (pace.gained - outerGained) - (pace.lost - outerLost);
    if (stolen) {
      // They go to the owner's account, and not to that of a call in which this thread waits.
      pace.gained = outerGained;
      pace.lost = outerLost;
    }
  }

  void keep(int index, Object value) {
    if (values == null) {
      values = new Object[to];
    }
    values[index] = value;
  }

  @Override
  void finish(Worker worker) {
    if (failure instanceof OutOfMemoryError) {
      worker.scheduler.crew.noteShortage();
    }
    if (failure != null && !mustStop()) {
      tape.failAt(start + from);
      worker.scheduler.alertAll();
    }
    outcome = DONE;
  }

  /** Replaces the thief's own frames in the failure's trace by those of this thread, the owner. */
  void traceToOwner(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      return;
    }
    try {
      List<StackTraceElement> frames = new ArrayList<>();
      for (StackTraceElement frame : thrown.getStackTrace()) {
        if (frame.getClassName().equals(Slice.class.getName())) {
          StackTraceElement[] own = new Throwable().getStackTrace();
          frames.addAll(Arrays.asList(own).subList(1, own.length));
          thrown.setStackTrace(frames.toArray(new StackTraceElement[0]));
          return;
        }
        frames.add(frame);
      }
    } catch (OutOfMemoryError | StackOverflowError noRoom) {
      // The failure matters more than its trace.
    }
  }

  @Override
  boolean mustStop() {
    Job job = this;
    for (; job instanceof Slice slice; job = job.parent) {
      if (!slice.tape.isWanted(slice.start + slice.from)) {
        return true;
      }
    }
    return job != null && job.mustStop();
  }

  @Override
  boolean isRipe(long now, WorkDeque deque) {
    return (now - offeredAt >= Thief.RIPE_NANOS || tape.depth >= tape.worker.depthLimit)
        && !tape.worker.scheduler.crew.isShort(now);
  }
}
