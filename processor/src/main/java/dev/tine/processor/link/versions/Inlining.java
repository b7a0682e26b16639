package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Flow;
import dev.tine.processor.link.code.Methods;
import org.objectweb.asm.tree.MethodNode;

/** Steers HotSpot's inliner by a method's length: its annotations are for the JDK alone. */
final class Inlining {
  /** HotSpot's {@code FreqInlineSize}: it inlines no method with more bytes of code. */
  private static final int LIMIT = 325;

  /** HotSpot's {@code MaxInlineSize}: it inlines a longer method only where it is often called. */
  private static final int LIMIT_ANYWHERE = 35;

  private Inlining() {}

  static boolean isCertain(MethodNode method) {
    return Methods.lengthOf(method) <= LIMIT_ANYWHERE;
  }

  static boolean isPossible(MethodNode method) {
    return Methods.lengthOf(method) <= LIMIT;
  }

  /** Pads the method with code that never runs. */
  static void forbid(MethodNode method) {
    if (isPossible(method)) {
      method.instructions.add(Flow.deadCode(LIMIT + 1 - Methods.lengthOf(method)));
    }
  }
}
