package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/** Neighbouring calls of one tape, on offer to thieves. */
final class Slice extends Job {
  private final Tape tape;
  final Call[] calls;

  /** The place on the whole tape of {@code calls[0]}. */
  final long start;

  final int from;
  final int to;

  /** The tape's owner, before it publishes the slice. */
  long offeredAt;

  /** The next slice in source order. Only the tape's owner uses it. */
  @Nullable Slice later;

  // The runner writes these before the outcome.
  int reached;
  long nanos;
  boolean stolen;

  Slice(Tape tape, Call[] calls, long start, int from, int to) {
    this.tape = tape;
    this.calls = calls;
    this.start = start;
    this.from = from;
    this.to = to;
    this.reached = from;
    inherit(tape.worker);
  }

  @Override
  void compute(Worker worker) {
    long began = System.nanoTime();
    int index = from;
    stolen = worker != tape.worker;
    worker.beginSlice(stolen);
    try (Calls own = worker.calls()) {
      own.adopt(this);
      for (; index < to; index++) {
        own.read();
      }
    } finally {
      reached = index;
    }
    nanos = System.nanoTime() - began;
  }

  @Override
  void finish(Worker worker) {
    if (failure != null && !mustStop()) {
      tape.failedAt = start + from;
      worker.scheduler.alertAll();
    }
    outcome = DONE;
  }

  @Override
  boolean mustStop() {
    Job job = this;
    for (; job instanceof Slice slice; job = job.parent) {
      if (slice.tape.abandoned || slice.tape.failedAt < slice.start + slice.from) {
        return true;
      }
    }
    return job != null && job.mustStop();
  }

  @Override
  boolean isRipe(long now, long delay) {
    return now - offeredAt >= delay;
  }
}
