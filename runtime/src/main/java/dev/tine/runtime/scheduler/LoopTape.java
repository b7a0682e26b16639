package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * A tape that may be a loop's. The loop runs in place until its worker is asked to share. If it is
 * long, it then offers its calls in the batches of a {@link Pipeline}.
 */
abstract class LoopTape extends Tape {
  /** The limit between a {@code mustFold()} that said true and the next that says false. */
  private static final int FOLDING = 0;

  private @Nullable Pipeline pipeline;

  /** How many entries a loop gathers before it offers them, or {@link #FOLDING}. */
  private int limit = Pipeline.FIRST_BATCH;

  /** The worker's beat at which this loop last chose to run in place. */
  private int beat;

  /** Whether a loop has nothing on the tape. It may be false although there is nothing. */
  private boolean isEmpty = true;

  boolean hasReadObjects;

  /** How many calls its range has, if this tape is the loop's own. */
  private long count;

  /** How many iterations a loop has begun. */
  long iterations;

  LoopTape(Worker worker) {
    super(worker);
    beat = worker.beat;
  }

  /** Puts a call on the tape for each index from one up to another. Nothing else may go on it. */
  public final void addEach(long from, long to, CallRange calls) {
    calls.first = from;
    range = calls;
    count = from >= to ? 0 : to - from > 0 ? to - from : Long.MAX_VALUE;
  }

  /** Returns the end of a range that includes an index. */
  public final long after(long last) {
    return last == Long.MAX_VALUE ? last : last + 1;
  }

  /** Puts a failure on the tape: at its end, or at its start if a loop was folding. */
  public final void fail(Throwable thrown) {
    if (limit == FOLDING) {
      abandon();
    }
    failure = thrown;
  }

  /** Whether a loop must read one iteration before it gathers another. */
  public final boolean mustFold() {
    return size >= limit && (next < end || turn());
  }

  /** Whether a loop should run this iteration as it was written. The tape is then empty. */
  public final boolean inPlace() {
    iterations++;
    // The volatile read also keeps the JIT from hoisting the plain one out of the loop.
    return isEmpty && ((worker.beat == beat && !worker.ask) || !startsGathering());
  }

  @NotInlined
  private boolean startsGathering() {
    beat = worker.beat;
    Pipeline flow = pipeline;
    if (flow != null && flow.isResting()) {
      worker.decline();
      return false;
    }
    isEmpty = !(worker.ask && worker.fork());
    if (flow != null && !isEmpty) {
      flow.resume();
    }
    return !isEmpty;
  }

  /** Offers a full batch, and decides whether to go on gathering. */
  @NotInlined
  private boolean turn() {
    limit = Pipeline.FIRST_BATCH; // What fails in here is a failure to gather.
    Pipeline flow = pipeline();
    if (size >= flow.batch) {
      worker.poll();
      flow.offerBatch();
    }
    Slice first = pending;
    boolean folding = failure != null || (first != null && flow.mustFold(first));
    limit = folding ? FOLDING : flow.batch;
    isEmpty = !folding && first == null && size == 0;
    if (isEmpty) {
      flow.emptied();
    }
    return folding;
  }

  /** Does for a range what {@link #inPlace} and {@link #mustFold} do for a loop that gathers. */
  @Override
  final boolean refill() {
    if (count == 0 || failure != null) {
      return true;
    }
    boolean isLong = count - place() > Pipeline.FIRST_BATCH;
    if (isEmpty && isLong && worker.ask) {
      iterations = place();
      if (startsGathering()) {
        ungather();
      }
    }
    if (!isEmpty && next == end) {
      offerRange();
    }
    if (next == end && pending == null) {
      // A loop that never comes here might never see a request either.
      size = (int) Math.min(count - gatheredStart, Pipeline.LARGEST_BATCH);
    }
    return !isEmpty || !isLong;
  }

  private void offerRange() {
    Pipeline flow = pipeline();
    while (gatheredStart < count && !flow.isFull(pending)) {
      worker.poll();
      size = (int) Math.min(count - gatheredStart, flow.batch);
      iterations = gatheredStart + size;
      flow.offerBatch();
    }
    isEmpty = pending == null;
    if (isEmpty) {
      flow.emptied();
    }
  }

  private Pipeline pipeline() {
    Pipeline flow = pipeline;
    if (flow == null) {
      pipeline = flow = new Pipeline(this);
    }
    return flow;
  }
}
