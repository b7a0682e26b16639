package dev.tine.samples.soak;

import dev.tine.samples.soak.Shape.Kind;

/** Evaluates a tree in plain Java, with no part of Tine. */
final class Oracle {
  private final Shape shape;

  /** The nodes visited, each of which is at least one annotated call in {@link Evaluation}. */
  long calls;

  Oracle(Shape shape) {
    this.shape = shape;
  }

  long value(long seed, int size) {
    calls++;
    if (size == 1) {
      return shape.leaf(seed);
    }
    Kind kind = shape.kind(seed);
    int width = shape.width(kind, seed, size);
    long total = Shape.IDENTITY;
    try {
      for (int i = 0; i < width; i++) {
        long child = value(Shape.childSeed(seed, i), shape.childSize(seed, size, width, i));
        total = Shape.fold(total, child);
      }
      if (kind == Kind.TRAP) {
        throw new Planted(seed);
      }
    } catch (Planted failure) {
      if (kind != Kind.CATCH && kind != Kind.TRAP) {
        throw failure;
      }
      return Shape.seal(failure.seed);
    }
    return Shape.seal(total);
  }
}
