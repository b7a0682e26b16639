package dev.tine.processor.analysis.effects.model;

import dev.tine.processor.analysis.effects.code.Lambda;
import org.jspecify.annotations.Nullable;

/** Where a path to an object starts. */
public sealed interface Root {
  /** An argument of the method; its receiver is the first. */
  record Parameter(int position) implements Root {}

  /** An object that the method or a callee made, known by where that was and by its class. */
  record Fresh(int site, String type, @Nullable Lambda lambda) implements Root {
    /** In a summary, the site of every object, since the caller sees only one: its call. */
    public static final int CALLEE = -1;

    /** False for an array, and for what a library returns, whose type is told by a descriptor. */
    public boolean isOfExactClass() {
      return !type.startsWith("[") && !type.endsWith(";");
    }

    public Fresh at(int newSite) {
      return new Fresh(newSite, type, lambda);
    }
  }

  /** An imaginary object whose fields are all the fields of one kind. */
  enum Global implements Root {
    STATICS,
    SCRATCH
  }
}
