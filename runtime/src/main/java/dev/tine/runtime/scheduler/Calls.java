package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * A group's calls, and the values kept between them. Generated code writes them in source order,
 * and then reads them in the same order. A join runs its call in place unless it was stolen.
 */
public final class Calls extends Tape implements AutoCloseable {
  /** A value on the tape, which needs no computing. */
  private static final class Kept extends Call {
    @Override
    protected void compute(Worker worker) {}
  }

  private @Nullable Pipeline pipeline;

  /** Whether the loop is between a {@code mustFold()} that said true and the next one. */
  private boolean folding;

  /** How many entries a loop gathers before it offers them. */
  private int batch = Pipeline.FIRST_BATCH;

  /** The worker's beat at which this loop last chose to run in place. */
  private int beat;

  private boolean resting;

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

  /** Puts a failure on the tape: at its end, or at its start if a loop was folding. */
  public void fail(Throwable thrown) {
    if (folding) {
      folding = false;
      abandon();
    }
    failure = thrown;
  }

  /** Whether a loop must read one iteration before it gathers another. */
  public boolean mustFold() {
    if (next < end) {
      return true;
    }
    return (folding || size >= batch) && turn();
  }

  /** Whether a loop should run this iteration as it was written. The tape is then empty. */
  public boolean inPlace() {
    if (size > 0 || pending != null) {
      return false;
    }
    // The volatile read also keeps the JIT from hoisting the plain one out of the loop.
    return (worker.beat == beat && !worker.ask) || !startsGathering();
  }

  /** Whether an entry or a failure is still to be read. */
  public boolean hasNext() {
    return next < end || size > 0 || pending != null || failure != null;
  }

  /** Finishes the next call, and drops any result. */
  public void join() {
    read();
  }

  /** Cancels what was not read, and waits until none of it is running. */
  @Override
  public void close() {
    worker.depth = depth;
    if (worker.sharing != null) {
      worker.unwind(depth);
    }
  }

  private boolean startsGathering() {
    if (resting && worker.beat == beat) {
      worker.decline();
      return false;
    }
    beat = worker.beat;
    resting = false;
    return worker.ask && worker.fork();
  }

  /** Offers a full batch, and decides whether to go on gathering. */
  private boolean turn() {
    folding = false;
    Pipeline flow = pipeline;
    if (flow == null) {
      pipeline = flow = new Pipeline(worker.scheduler.workers());
    }
    if (size >= batch) {
      worker.poll();
      batch = flow.offered(offerGathered());
      if (flow.isWasteful()) {
        resting = true;
        beat = worker.beat;
      }
    }
    Slice first = pending;
    folding =
        failure != null
            || (first != null && (resting || first.outcome != Job.PENDING || flow.isFull(first)));
    flow.resume(folding);
    return folding;
  }

  private Call kept() {
    Call entry = new Kept();
    append(entry);
    return entry;
  }

  /** Puts a value on the tape. */
  public void keep(boolean value) {
    kept().result(value);
  }

  /** Finishes the next call, and returns its result. */
  public boolean joinBoolean() {
    return read().bits != 0;
  }

  /** Reads a value that was kept. */
  public boolean keptBoolean() {
    return joinBoolean();
  }

  /** Finishes the next call, and returns its result. */
  public byte joinByte() {
    return (byte) read().bits;
  }

  /** Reads a value that was kept. */
  public byte keptByte() {
    return joinByte();
  }

  /** Finishes the next call, and returns its result. */
  public char joinChar() {
    return (char) read().bits;
  }

  /** Reads a value that was kept. */
  public char keptChar() {
    return joinChar();
  }

  /** Finishes the next call, and returns its result. */
  public short joinShort() {
    return (short) read().bits;
  }

  /** Reads a value that was kept. */
  public short keptShort() {
    return joinShort();
  }

  /** Finishes the next call, and returns its result. */
  public int joinInt() {
    return (int) read().bits;
  }

  /** Reads a value that was kept. */
  public int keptInt() {
    return joinInt();
  }

  /** Puts a value on the tape. */
  public void keep(long value) {
    kept().result(value);
  }

  /** Finishes the next call, and returns its result. */
  public long joinLong() {
    return read().bits;
  }

  /** Reads a value that was kept. */
  public long keptLong() {
    return joinLong();
  }

  /** Puts a value on the tape. */
  public void keep(float value) {
    kept().result(value);
  }

  /** Finishes the next call, and returns its result. */
  public float joinFloat() {
    return Float.intBitsToFloat((int) read().bits);
  }

  /** Reads a value that was kept. */
  public float keptFloat() {
    return joinFloat();
  }

  /** Puts a value on the tape. */
  public void keep(double value) {
    kept().result(value);
  }

  /** Finishes the next call, and returns its result. */
  public double joinDouble() {
    return Double.longBitsToDouble(read().bits);
  }

  /** Reads a value that was kept. */
  public double keptDouble() {
    return joinDouble();
  }

  /** Puts a value on the tape. */
  public void keep(@Nullable Object value) {
    kept().result(value);
  }

  /** Finishes the next call, and returns its result. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  public <T extends @Nullable Object> T joinObject() {
    return (T) read().value;
  }

  /** Reads a value that was kept. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <T extends @Nullable Object> T keptObject() {
    return joinObject();
  }
}
