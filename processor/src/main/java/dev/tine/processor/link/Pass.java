package dev.tine.processor.link;

/**
 * One rewriting step. Methods arrive with expanded frames, which the pass must keep right: only the
 * sizes of the stack and the locals are computed afterwards, because computing frames loads
 * classes.
 */
@FunctionalInterface
public interface Pass {
  /** Changes the nest in place. An exception becomes a compile error, and no class is written. */
  void apply(Nest nest);
}
