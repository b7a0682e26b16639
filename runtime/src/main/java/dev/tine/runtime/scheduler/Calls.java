package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * A group's calls, and the values kept between them. Generated code writes them in source order,
 * and then reads them in the same order. A join runs its call in place unless it was stolen.
 */
public final class Calls extends LoopTape implements AutoCloseable {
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

  Calls(Worker worker) {
    super(worker);
  }

  /** Tells the compiler that a join may throw {@code X}. */
  public <X extends Throwable> void mayThrow() throws X {}

  /** Puts a call on the tape. */
  public void add(Call call) {
    append(call);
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
