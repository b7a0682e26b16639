package dev.tine.processor.analysis.effects;

/**
 * One instruction of an annotated method that may touch the heap or the outside world.
 *
 * @param index its position in the method's instruction list
 * @param name the field's or method's name; {@code <init>} for a constructor, the call site's name
 *     for {@code invokedynamic}, and empty for arrays and locks
 */
public record Step(int index, int line, Kind kind, String name) {
  /** What the instruction does. */
  public enum Kind {
    FIELD_READ,
    FIELD_WRITE,
    ARRAY_READ,
    ARRAY_WRITE,
    CALL,
    LOCK
  }
}
