package dev.tine.runtime.scratch;

import org.jspecify.annotations.Nullable;

/**
 * One thread's value of one scratch field. Only that thread touches it, through the slot of the
 * field's type.
 */
public abstract sealed class Cell {
  final @Nullable Object owner;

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

  Cell(@Nullable Object owner) {
    this.owner = owner;
  }

  /**
   * For objects. The collector copies a value's parts one after another, and then this filler. Else
   * a buffer that one thread writes could share a cache line with another thread's cell.
   */
  static final class Spaced extends Cell {
    final long[] filler = new long[14];

    Spaced(@Nullable Object owner) {
      super(owner);
    }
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

    Padded(@Nullable Object owner) {
      super(owner);
    }
  }
}
