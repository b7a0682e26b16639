package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * Sizes the batches of a long loop of calls. The owner gathers a few batches ahead of the one that
 * it folds, so thieves have work meanwhile. A batch is sized by the time that earlier ones took,
 * which bounds the memory of its arguments and results too, since large ones are slow to make. A
 * loop that has neither runs further ahead.
 *
 * <p>The batches go round a ring, and each lap gathers into the tasks of the last. Fresh memory for
 * every call would cost more than all the rest of its gathering and folding.
 */
final class Pipeline {
  /** Most loops in a recursion end within this, and are then split like any other group. */
  static final int FIRST_BATCH = 16;

  private static final int LARGEST_BATCH = 1024;

  /** Its calls take no memory, apart from eight bytes for each result. */
  private static final int LARGEST_BATCH_OF_A_RANGE = 8192;

  /** A batch grows until it takes about this long, beside which a steal costs little. */
  private static final long BATCH_NANOS = 20 * Thief.STEAL_NANOS;

  /** A batch that is gathered within this time has no large arguments made for it. */
  private static final long QUICK_NANOS = 10_000;

  /** Beside a call this long, gathering is cheap even if nobody steals. */
  private static final long LONG_CALL_NANOS = 500;

  /** A loop that shares calls at this rate may well be faster in place. */
  private static final long SHORT_CALL_NANOS = 20;

  /** Tasks are replaced this often, before the collector promotes them and makes writes dear. */
  private static final int REUSES = 64;

  private enum State {
    SHARING,
    EMPTYING,
    RESTING
  }

  private final LoopTape tape;
  private final Payoff payoff;
  private final @Nullable Slice[] ring;
  private State state = State.SHARING;
  private long restsUntil;
  private long offers;
  private long gatheredUpTo;
  private long offeredAt;
  private boolean gathersQuickly;
  private long lapSince;
  private boolean isBrief;

  /** How many entries to gather for the next offer. */
  int batch = FIRST_BATCH;

  Pipeline(LoopTape tape) {
    this.tape = tape;
    this.payoff = new Payoff(tape);
    this.ring = new Slice[2 * tape.worker.scheduler.workers() + 3];
  }

  /** Offers what the tape has gathered. */
  void offerBatch() {
    int place = (int) (offers++ % ring.length);
    Slice old = ring[place];
    boolean isSpent = old != null && tape.hasRead(old) && offers % REUSES != 0;
    Slice slice = tape.offerGathered(isSpent ? old : null, isBrief);
    ring[place] = slice;
    gathersQuickly |= offers > 1 && slice.offeredAt - offeredAt < QUICK_NANOS;
    offeredAt = slice.offeredAt;
    gatheredUpTo = slice.start + slice.to;
    if (place == 0) {
      lapSince = slice.offeredAt;
    } else if (place == ring.length - 1) {
      endLap(slice.offeredAt);
    }
  }

  /** Whether to fold the oldest batch before gathering more. */
  boolean mustFold(Slice first) {
    return first.outcome != Job.PENDING || isFull(first);
  }

  /** Whether to offer no more for now, given the oldest batch that has not been read. */
  boolean isFull(@Nullable Slice first) {
    long read = first == null ? gatheredUpTo : first.start + first.from;
    // The few large calls of an uneven loop overlap only if it looks far ahead.
    boolean isLight = gathersQuickly && read >= FIRST_BATCH && !tape.hasReadObjects;
    return gatheredUpTo - read > (ring.length - 3L) * Math.max(isLight ? LARGEST_BATCH : 0, batch)
        || state == State.EMPTYING;
  }

  /** Call when the last entry on the tape has been read. */
  void emptied() {
    if (state == State.EMPTYING) {
      state = State.RESTING;
      Pace pace = tape.worker.pace;
      restsUntil = payoff.beginRest(pace.tick());
      // Requests would slow the stretch that is being timed.
      pace.restsUntil = pace.now + Math.min(restsUntil - pace.now, Thief.SPIN_NANOS);
    }
  }

  /** Whether the loop should stay in place, although it is asked to share. */
  boolean isResting() {
    return state == State.RESTING && tape.worker.pace.tick() - restsUntil < 0;
  }

  /** Call when the loop begins to gather again. */
  void resume() {
    if (state == State.RESTING) {
      state = State.SHARING;
      payoff.endRest(tape.worker.pace.tick());
    }
  }

  private int largestBatch() {
    return tape.movesOnlyBits() ? LARGEST_BATCH_OF_A_RANGE : LARGEST_BATCH;
  }

  private void endLap(long now) {
    long each = (now - lapSince) / (ring.length - 1);
    boolean isDoubtful = each < batch * SHORT_CALL_NANOS;
    isBrief = each < 4 * BATCH_NANOS;
    if (!isBrief) {
      batch = Math.max(batch / 2, FIRST_BATCH);
    } else if (each < BATCH_NANOS && batch < largestBatch()) {
      batch *= 2;
    }
    if (each < batch * LONG_CALL_NANOS && payoff.callsForRest(now, isDoubtful)) {
      state = State.EMPTYING;
    }
  }
}
