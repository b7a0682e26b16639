package dev.tine.runtime.scratch;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * One thread's value of one scratch field. Only that thread touches it, through the slot of the
 * field's type. It refers to the thread weakly, so an ended thread's context class loader can go.
 */
public sealed class Cell extends WeakReference<Thread> {
  final @Nullable Object owner;
  final int hash;

  /** The value of a field of reference type. */
  public @Nullable Object object;

  /** The value of a {@code boolean}, {@code byte}, {@code char}, {@code short} or {@code int}. */
  public int asInt;

  /** The value of a {@code long} field. */
  public long asLong;

  /** The value of a {@code float} field. */
  public float asFloat;

  /** The value of a {@code double} field. */
  public double asDouble;

  Cell(Thread thread, int hash, @Nullable Object owner) {
    super(thread);
    this.hash = hash;
    this.owner = owner;
  }

  boolean isAbandoned() {
    Thread thread = get();
    return thread == null || !thread.isAlive();
  }

  /**
   * For primitives, which inner loops write. The collector moves one field's cells next to each
   * other, where they would share cache lines.
   */
  static final class Padded extends Cell {
    long pad0;
    long pad1;
    long pad2;
    long pad3;
    long pad4;
    long pad5;
    long pad6;
    long pad7;

    Padded(Thread thread, int hash, @Nullable Object owner) {
      super(thread, hash, owner);
    }
  }
}
