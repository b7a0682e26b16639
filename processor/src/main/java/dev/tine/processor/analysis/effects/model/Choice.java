package dev.tine.processor.analysis.effects.model;

/**
 * What the indexes on the way to an object or element are computed from. Each mask has one bit for
 * each parameter of a method, or for each operand of an instruction.
 *
 * @param inputs all that they depend on
 * @param positions the inputs that act as a position, so that other values give another place. In
 *     {@code counts[v[i]]} there is none: the data picks the element.
 * @param ranged whether an index counts on from its inputs, which are then bounds and never data
 */
public record Choice(long inputs, long positions, boolean ranged) {
  public static final Choice NONE = of(0);

  public static Choice of(long positions) {
    return new Choice(positions, positions, false);
  }

  /** The bit of a parameter or operand. Those past the 64th share the last one. */
  public static long bit(int position) {
    return 1L << Math.min(position, Long.SIZE - 1);
  }

  public static boolean has(long mask, int position) {
    return (mask & bit(position)) != 0;
  }

  public Choice and(Choice other) {
    return new Choice(inputs | other.inputs, positions | other.positions, ranged || other.ranged);
  }
}
