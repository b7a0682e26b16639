package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * Sizes the batches of a long loop of calls. The owner gathers a few batches ahead of the one that
 * it folds, so thieves have work meanwhile, and memory stays bounded.
 */
final class Pipeline {
  /** Most loops in a recursion end within this, and are then split like any other group. */
  static final int FIRST_BATCH = 16;

  static final int LARGEST_BATCH = 1024;

  /** A batch grows only while it is quick to gather, since slow arguments tend to be large. */
  private static final long GATHER_NANOS = 10_000;

  /** About what a call costs to gather, hand over and fold. A shorter one is best run in place. */
  static final long CALL_NANOS = 12;

  /** Beside a call this long, gathering is cheap even if nobody steals. */
  private static final long LONG_CALL_NANOS = 500;

  private final int window;
  private int batch = FIRST_BATCH;
  private long gatheredUpTo;
  private long gatheringSince = System.nanoTime();
  private boolean wasFolding;

  // One trial: a run of full batches, after which the loop is judged.
  private long trialSince;
  private int trialBatches;
  private int stolenBatches;
  private long stolenNanos;
  private long stolenCalls;
  private final @Nullable Slice[] recent;
  private int turn;

  Pipeline(int workers) {
    window = 2 * workers + 2;
    recent = new Slice[window + 1];
  }

  /** Notes a batch, and returns the size of the next. */
  int offered(Slice slice) {
    gatheredUpTo = slice.start + slice.to;
    Slice folded = recent[turn];
    recent[turn] = slice;
    turn = (turn + 1) % recent.length;
    if (folded != null && folded.outcome == Job.DONE && folded.stolen) {
      stolenBatches++;
      stolenNanos += folded.nanos;
      stolenCalls += folded.to - folded.from;
    }
    if (trialBatches++ == 0) {
      trialSince = slice.offeredAt;
    }
    if (batch < LARGEST_BATCH && slice.offeredAt - gatheringSince < GATHER_NANOS) {
      batch *= 2;
    }
    gatheringSince = slice.offeredAt;
    return batch;
  }

  /** Keeps the time spent folding out of the time taken to gather. */
  void resume(boolean folding) {
    if (wasFolding && !folding) {
      gatheringSince = System.nanoTime();
    }
    wasFolding = folding;
  }

  boolean isFull(Slice first) {
    return gatheredUpTo - (first.start + first.from) > (long) window * batch;
  }

  /** Whether the last trial showed that the loop would be faster in place. */
  boolean isWasteful() {
    if (trialBatches < 4 * window) {
      return false;
    }
    boolean wasteful =
        stolenBatches > 0
            ? stolenNanos < stolenCalls * CALL_NANOS
            : gatheringSince - trialSince < LONG_CALL_NANOS * batch * trialBatches;
    trialBatches = 0;
    stolenBatches = 0;
    stolenNanos = 0;
    stolenCalls = 0;
    return wasteful;
  }
}
