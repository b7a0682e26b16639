package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.model.Trace;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction, or a whole method, does with one scratch field's contents.
 *
 * @param read a read of what the field held before, if there is one
 * @param writes whether it may put something there
 * @param cleans whether it empties or overwrites the value at some point
 * @param forks whether it may end on an annotated call, leaving some thread's leftovers
 */
record Use(@Nullable Trace read, boolean writes, boolean cleans, boolean forks) {
  static final Use NONE = new Use(null, false, false, false);

  Use or(Use other) {
    return new Use(
        read != null ? read : other.read,
        writes || other.writes,
        cleans || other.cleans,
        forks || other.forks);
  }
}
