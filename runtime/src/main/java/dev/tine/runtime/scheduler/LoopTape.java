package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * A tape that may be a loop's. The loop runs in place until its worker is asked to share. If it is
 * long, it then offers its calls in the batches of a {@link Pipeline}.
 */
abstract class LoopTape extends Tape {
  /** The limit between a {@code mustFold()} that said true and the next that says false. */
  private static final int FOLDING = 0;

  /** Beside a stride this long, reading the clock costs little. */
  private static final int TIMED_STRIDE = 1024;

  private static final int LONGEST_STRIDE = 4096;

  /** An iteration that takes less cannot gain: that is about the price of its place on the tape. */
  private static final long FUTILE_NANOS = 4;

  private @Nullable Pipeline pipeline;

  /** How many entries a loop gathers before it offers them, or {@link #FOLDING}. */
  private int limit = Pipeline.FIRST_BATCH;

  /** The last answer of {@link #inPlace}. */
  private int stride;

  private long lookedAt;

  /** Whether a loop has nothing on the tape. It may be false although there is nothing. */
  private boolean isEmpty = true;

  boolean hasReadObjects;

  /** How many calls its range has, if this tape is the loop's own. */
  private long count;

  /** How many iterations a loop has begun. */
  long iterations;

  LoopTape(Worker worker) {
    super(worker);
  }

  /** Puts a call on the tape for each index from one up to another. Nothing else may go on it. */
  public final void addEach(long from, long to, CallRange calls) {
    calls.first = from;
    range = calls;
    count = from >= to ? 0 : to - from > 0 ? to - from : Long.MAX_VALUE;
  }

  /** Whether no object passes between workers, as a task or as a result. */
  final boolean movesOnlyBits() {
    return range != null && !hasReadObjects;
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

  /**
   * Returns how many iterations, from this one on, may run as they were written, unless the worker
   * is asked to share. The loop counts them off in a local, which costs it next to nothing.
   *
   * @param left the last answer, or 0 at first, less one for each iteration begun since
   * @return 0 if this iteration must go on the tape, or be read from it
   */
  public final long inPlace(long left) {
    if (next < end) {
      return 0;
    }
    if (range == null && !isEmpty) {
      iterations++;
      return 0;
    }
    return look(left);
  }

  /** As a real call, this also keeps the JIT from hoisting the loop's test of a request. */
  @NotInlined
  private int look(long left) {
    long done = stride == 0 ? -left - 1 : stride - left;
    boolean isFutile = stride >= TIMED_STRIDE && wasQuick(done);
    stride = 0;
    iterations += done;
    if (isFutile && worker.ask) {
      worker.decline();
    }
    if (range != null ? usesRange(done) : startsGathering()) {
      return 0;
    }
    stride = (int) Math.min(Pipeline.FIRST_BATCH + iterations, LONGEST_STRIDE);
    return stride;
  }

  private boolean wasQuick(long done) {
    long before = lookedAt;
    lookedAt = worker.pace.tick();
    long nanos = lookedAt - before;
    if (nanos >= FUTILE_NANOS * (done + TIMED_STRIDE / 8)) {
      return false;
    }
    worker.noteFutile(nanos / 2);
    return true;
  }

  private boolean startsGathering() {
    if (!worker.ask) {
      return false;
    }
    Pipeline flow = pipeline;
    if (flow != null && flow.isResting()) {
      worker.decline();
      return false;
    }
    isEmpty = !worker.fork();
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

  /** Moves a range past the calls that ran in place. Says whether the next one is on the tape. */
  private boolean usesRange(long done) {
    gatheredStart += done;
    long rest = count - gatheredStart;
    if (rest == 0 || failure != null) {
      return true;
    }
    if (isEmpty && worker.ask && rest <= Pipeline.FIRST_BATCH) {
      size = (int) rest;
      return true;
    }
    if (!isEmpty || startsGathering()) {
      offerRange();
    }
    return !isEmpty;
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
