package dev.tine.runtime.scheduler;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Calls in source order, in three parts: the stretch being read, the slices on offer, and the
 * entries just gathered. The owner always works from the front, so the first failure that it meets
 * is the first in source order. Thieves get the back, by halves.
 *
 * <p>Only the owner uses a tape, apart from the two volatile fields.
 */
@SuppressWarnings("ReferenceEquality") // Entries are told apart by identity.
abstract class Tape extends ResultSlot {
  private static final Call[] NONE = {};
  static final long[] NO_BITS = {};

  /** How long a group that is offered whole waits for a thief. */
  private static final long DELEGATION_NANOS = 10_000;

  final Worker worker;

  /** How many tapes and jobs were open on the worker's stack when this one was made. */
  final int depth;

  /** The worker's next tape that has offered slices, once this one has. */
  @Nullable Tape outer;

  private boolean hasOffered;

  /**
   * Whether half of the stretch being read is on offer. Further halves would cost more per call.
   */
  private boolean isHalved;

  /** Whether the frame that holds this tape is known to be outside any class initialiser. */
  private boolean checked;

  /** Where there is one, it stands for every entry, and the arrays of calls stay empty. */
  @Nullable CallRange range;

  private Call[] reading = NONE;
  int next;
  int end;

  /** The place on the whole tape of {@code reading[0]}. */
  private long readingStart;

  // The results of the stretch being read, if a thief has computed it.
  private long[] computedBits = NO_BITS;
  private @Nullable Object @Nullable [] computedValues;

  @Nullable Slice pending;
  private @Nullable Slice last;

  private Call[] gathered = NONE;
  int size;

  /** The place on the whole tape of {@code gathered[0]}. */
  long gatheredStart;

  /** What to throw when the entries run out. */
  @Nullable Throwable failure;

  /** Written by the owner: nothing on offer is wanted any more. */
  private volatile boolean abandoned;

  /**
   * Written by thieves, under the lock: one past the place of the first slice that failed, or 0.
   * Any other first value would cost each tape a fence.
   */
  private volatile long unwantedFrom;

  Tape(Worker worker) {
    this.worker = worker;
    this.depth = worker.depth++;
    this.checked = !worker.unchecked;
  }

  final synchronized void failAt(long place) {
    if (isWanted(place)) {
      unwantedFrom = place + 1;
    }
  }

  /** Any thread: whether the owner may still read the slice that starts at a place. */
  final boolean isWanted(long place) {
    long limit = unwantedFrom;
    return !abandoned && (limit == 0 || place < limit);
  }

  /** Reads the calls that a thief has taken on this, its own tape, and leaves it their results. */
  @NotInlined
  final void computeAll(Slice slice) {
    Call[] calls = slice.calls;
    CallRange all = slice.range;
    long start = slice.start;
    long[] results = slice.bits.length >= slice.to ? slice.bits : new long[slice.to];
    slice.bits = results;
    int index = slice.from;
    try {
      // Until there is something to share, this saves the tape's bookkeeping.
      for (int to = slice.to; index < to && !worker.isAskedNow(); index++) {
        compute(calls, all, start, index);
        handBack(slice, index, results);
      }
      range = all;
      reading = calls;
      readingStart = start;
      next = index;
      end = slice.to;
      for (; index < slice.to; index++) {
        read();
        handBack(slice, index, results);
      }
    } catch (Throwable thrown) {
      throw Tape.<RuntimeException>rethrow(thrown);
    } finally {
      slice.reached = index;
    }
  }

  private void compute(Call[] calls, @Nullable CallRange all, long start, int index)
      throws Throwable {
    if (all != null) {
      all.compute(worker, all.first + start + index, this);
    } else {
      calls[index].compute(worker, this);
    }
  }

  private void handBack(Slice slice, int index, long[] results) {
    results[index] = bits;
    if (value != null) {
      slice.keep(index, value);
      value = null;
    }
  }

  final void append(Call call) {
    // A store that changes nothing would still cost the collector's barrier.
    if (spare() != call) {
      if (size == gathered.length) {
        gathered = size == 0 ? new Call[4] : Arrays.copyOf(gathered, 4 * size);
      }
      gathered[size] = call;
    }
    size++;
  }

  /** Returns an entry that has been read and whose place the next one takes, if there is one. */
  public final @Nullable Call spare() {
    return size < gathered.length ? gathered[size] : null;
  }

  /** Whether every entry of a slice has been read, so that no thread uses it any more. */
  final boolean hasRead(Slice slice) {
    return slice.start + slice.to <= readingStart + next;
  }

  /** Returns the next entry's result, in a slot that the next read overwrites. */
  final ResultSlot read() {
    if (next == end || worker.ask) {
      prepare();
    }
    int index = next++;
    if (index < computedBits.length) {
      bits = computedBits[index];
      value = computedValues == null ? null : computedValues[index];
      return this;
    }
    try {
      // Going through compute() would add a frame to every forking level of a deep recursion.
      if (range != null) {
        range.compute(worker, range.first + readingStart + index, this);
      } else {
        reading[index].compute(worker, this);
      }
    } catch (Throwable thrown) {
      throw Tape.<RuntimeException>rethrow(thrown);
    }
    return this;
  }

  /** Reads a primitive, in few instructions if a thief has computed it. */
  final long readBits() {
    int index = next;
    if (index < end && index < computedBits.length) {
      next = index + 1;
      return computedBits[index];
    }
    return read().bits;
  }

  /**
   * Offers everything that was gathered as one slice, behind the others.
   *
   * @param spent a slice that has been read, whose memory is then used again
   */
  final Slice offerGathered(@Nullable Slice spent, boolean isBrief) {
    Slice slice = new Slice(this, gathered, gatheredStart, 0, size);
    Call[] fresh = spent != null ? spent.calls : range != null ? NONE : new Call[size];
    slice.bits = spent != null ? spent.bits : NO_BITS;
    slice.isBrief = isBrief;
    if (pending == null || last == null) {
      pending = slice;
    } else {
      last.later = slice;
    }
    last = slice;
    gatheredStart += size;
    gathered = fresh;
    size = 0;
    worker.pace.tick();
    offer(slice);
    return slice;
  }

  /** Drops every entry, and returns once no thief is running any. It may be called again. */
  final void abandon() {
    next = end;
    size = 0;
    if (pending == null) {
      return;
    }
    abandoned = true;
    boolean stolen = false;
    for (Slice slice = pending; slice != null; slice = slice.later) {
      if (worker.deque.takeBack(slice)) {
        slice.outcome = Job.DONE;
      }
      stolen |= slice.outcome == Job.PENDING;
    }
    if (stolen) {
      worker.scheduler.alertAll();
    }
    for (Slice slice = pending; slice != null; pending = slice = slice.later) {
      Join.untilStopped(worker, slice);
    }
    worker.deque.trim();
  }

  @NotInlined
  private void prepare() {
    advance();
    if (worker.ask && computedBits.length == 0) {
      split();
    }
  }

  private void split() {
    worker.unchecked &= !checked;
    if (depth >= worker.depthLimit && !hasOffered && worker.fork()) {
      delegate();
      return;
    }
    while (end - next > 1 && worker.ask && (!isHalved || worker.hasFewOffers()) && worker.fork()) {
      isHalved = true;
      boolean isTimed = (worker.counters.forks & 7) == 0;
      long began = isTimed ? System.nanoTime() : 0;
      offerFrom((next + end) >>> 1);
      worker.pace.chargeOffer();
      if (isTimed) {
        worker.pace.sample(System.nanoTime() - began);
      }
    }
  }

  /** Offers the whole stretch, since this thread's stack has no room for more forks. */
  private void delegate() {
    long began = worker.pace.tick();
    Slice slice = offerFrom(next);
    while (!slice.isClaimed() && worker.pace.tick() - began < DELEGATION_NANOS) {
      Thread.onSpinWait();
    }
    worker.pace.charge((worker.pace.now - began) / (slice.isClaimed() ? 16 : 1));
    advance();
  }

  private Slice offerFrom(int first) {
    Slice slice = new Slice(this, reading, readingStart, first, end);
    slice.later = pending;
    if (pending == null) {
      last = slice;
    }
    pending = slice;
    end = first;
    offer(slice);
    return slice;
  }

  private void offer(Slice slice) {
    if (!hasOffered) {
      hasOffered = true;
      checked = true;
      outer = worker.sharing;
      worker.sharing = this;
    }
    slice.offeredAt = worker.pace.now;
    worker.offer(slice);
  }

  private void advance() {
    while (next == end) {
      isHalved = false;
      Slice slice = pending;
      if (slice != null) {
        reclaim(slice);
      } else if (size > 0) {
        reading = gathered;
        readingStart = gatheredStart;
        next = 0;
        end = size;
        computedBits = NO_BITS;
        gatheredStart += size;
        gathered = NONE;
        size = 0;
      } else {
        throw Tape.<RuntimeException>rethrow(
            failure != null ? failure : new IllegalStateException("read past the last call"));
      }
    }
  }

  /** Makes the first slice the stretch being read: by taking it back, or by waiting for it. */
  private void reclaim(Slice slice) {
    boolean stolen = !worker.deque.takeBack(slice);
    if (stolen) {
      // A loop's later batches may still be here, and are better than waiting.
      for (Slice later = slice.later; later != null; later = later.later) {
        if (slice.outcome == Job.PENDING && !later.isClaimed()) {
          later.run(worker, worker.deque);
        }
      }
      Join.untilDone(worker, slice);
      worker.pace.gain(slice.stolen ? slice.nanos - Thief.STEAL_NANOS : 0);
    }
    pending = slice.later;
    slice.later = null;
    computedBits = stolen ? slice.bits : NO_BITS;
    computedValues = slice.values;
    slice.values = null; // They may be large, and a loop keeps its last few slices.
    reading = slice.calls;
    readingStart = slice.start;
    next = slice.from;
    end = slice.to;
    Throwable thrown = slice.failure;
    if (thrown != null) {
      abandon();
      next = slice.from;
      end = slice.reached;
      failure = thrown;
      slice.traceToOwner(thrown);
    } else {
      worker.resume(slice, stolen);
    }
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  static <X extends Throwable> X rethrow(Throwable thrown) throws X {
    throw (X) thrown;
  }
}
