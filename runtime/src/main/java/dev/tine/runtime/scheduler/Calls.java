package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * A group's calls, and the values kept between them. Generated code writes them in source order,
 * and then reads them in the same order. A join runs its call in place unless it was stolen.
 */
public final class Calls extends Tape implements AutoCloseable {
  /** A value on the tape, which needs no computing. */
  private static final class Kept extends Call {
    private final long bits;
    private final @Nullable Object value;

    Kept(long bits, @Nullable Object value) {
      this.bits = bits;
      this.value = value;
    }

    @Override
    protected void compute(Worker worker, ResultSlot result) {
      result.bits = bits;
      result.value = value;
    }
  }

  private static final Call FALSE = new Kept(0, null);
  private static final Call TRUE = new Kept(1, null);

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

  Calls(Worker worker) {
    super(worker);
    beat = worker.beat;
  }

  /** Tells the compiler that a join may throw {@code X}. */
  public <X extends Throwable> void mayThrow() throws X {}

  /** Puts a call on the tape. */
  public void add(Call call) {
    append(call);
  }

  /** Puts a call on the tape for each index from one up to another. Nothing else may go on it. */
  public void addEach(long from, long to, CallRange calls) {
    calls.first = from;
    range = calls;
    count = from >= to ? 0 : to - from > 0 ? to - from : Long.MAX_VALUE;
  }

  /** Returns the end of a range that includes an index. */
  public long after(long last) {
    return last == Long.MAX_VALUE ? last : last + 1;
  }

  /** Puts a failure on the tape: at its end, or at its start if a loop was folding. */
  public void fail(Throwable thrown) {
    if (limit == FOLDING) {
      abandon();
    }
    failure = thrown;
  }

  /** Whether a loop must read one iteration before it gathers another. */
  public boolean mustFold() {
    return size >= limit && (next < end || turn());
  }

  /** Whether a loop should run this iteration as it was written. The tape is then empty. */
  public boolean inPlace() {
    iterations++;
    // The volatile read also keeps the JIT from hoisting the plain one out of the loop.
    return isEmpty && ((worker.beat == beat && !worker.ask) || !startsGathering());
  }

  /** Whether an entry or a failure is still to be read. */
  public boolean hasNext() {
    return next < end || size > 0 || pending != null || failure != null;
  }

  /** Finishes the next call, and drops any result. */
  public void join() {
    readBits();
  }

  /** Cancels what was not read, and waits until none of it is running. */
  @Override
  public void close() {
    worker.depth = depth;
    if (worker.sharing != null) {
      worker.unwind(depth);
    }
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
  boolean refill() {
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

  /** Puts a value on the tape. */
  public void keep(boolean value) {
    append(value ? TRUE : FALSE);
  }

  /** Finishes the next call, and returns its result. */
  public boolean joinBoolean() {
    return readBits() != 0;
  }

  /** Reads a value that was kept. */
  public boolean keptBoolean() {
    return joinBoolean();
  }

  /** Finishes the next call, and returns its result. */
  public byte joinByte() {
    return (byte) readBits();
  }

  /** Reads a value that was kept. */
  public byte keptByte() {
    return joinByte();
  }

  /** Finishes the next call, and returns its result. */
  public char joinChar() {
    return (char) readBits();
  }

  /** Reads a value that was kept. */
  public char keptChar() {
    return joinChar();
  }

  /** Finishes the next call, and returns its result. */
  public short joinShort() {
    return (short) readBits();
  }

  /** Reads a value that was kept. */
  public short keptShort() {
    return joinShort();
  }

  /** Finishes the next call, and returns its result. */
  public int joinInt() {
    return (int) readBits();
  }

  /** Reads a value that was kept. */
  public int keptInt() {
    return joinInt();
  }

  /** Puts a value on the tape. */
  public void keep(long value) {
    append(new Kept(value, null));
  }

  /** Finishes the next call, and returns its result. */
  public long joinLong() {
    return readBits();
  }

  /** Reads a value that was kept. */
  public long keptLong() {
    return joinLong();
  }

  /** Puts a value on the tape. */
  public void keep(float value) {
    keep(Float.floatToRawIntBits(value));
  }

  /** Finishes the next call, and returns its result. */
  public float joinFloat() {
    return Float.intBitsToFloat((int) readBits());
  }

  /** Reads a value that was kept. */
  public float keptFloat() {
    return joinFloat();
  }

  /** Puts a value on the tape. */
  public void keep(double value) {
    keep(Double.doubleToRawLongBits(value));
  }

  /** Finishes the next call, and returns its result. */
  public double joinDouble() {
    return Double.longBitsToDouble(readBits());
  }

  /** Reads a value that was kept. */
  public double keptDouble() {
    return joinDouble();
  }

  /** Puts a value on the tape. */
  public void keep(@Nullable Object value) {
    append(new Kept(0, value));
  }

  /** Finishes the next call, and returns its result. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  public <T extends @Nullable Object> T joinObject() {
    hasReadObjects = true;
    return (T) read().value;
  }

  /** Reads a value that was kept. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends @Nullable Object> T keptObject() {
    return joinObject();
  }
}
