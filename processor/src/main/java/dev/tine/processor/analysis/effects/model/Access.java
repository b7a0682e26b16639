package dev.tine.processor.analysis.effects.model;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** One thing that code does to a part of an object, or to the world. */
public record Access(Kind kind, Place place, Link part, Set<Trait> traits) {
  /** What is done. */
  public enum Kind {
    READ,
    /** Sets one field or element. */
    WRITE,
    /** Changes a library object as a whole: a collection, a builder, a generator. */
    CHANGE,
    /** Adds to an atomic integer and ignores the result, so the order does not matter. */
    ADD,
    /** Hands the object to unseen code that is called for its effect. */
    CALLBACK,
    /** Calls the method that the part names, whose code a caller may know by the exact class. */
    INVOKE,
    /** Calls an annotated method, and hands it the object unless that is the statics. */
    FORK,
    LOCK,
    /** Input, output, or any other effect outside the heap. */
    OUTSIDE,
    /** Depends on which thread runs it. */
    THREAD,
    /** Calls code that was left unread, because there is too much of it. */
    UNCHECKED;

    public boolean modifies() {
      return this == WRITE || this == CHANGE || this == ADD || this == CALLBACK;
    }

    public boolean touchesHeap() {
      return this == READ || modifies();
    }
  }

  /** What else is known of an access. */
  public enum Trait {
    /** A write to a slot that the same method reads. */
    UPDATE,
    /** A write of what another slot of the same kind held, as in a swap. */
    MOVE,

    /** A change that empties or overwrites the object, whatever it held. */
    RESET,
    /** A change that takes something out. */
    DRAIN,
    /** A change to a stream, reader, writer or logger. */
    STREAM,
    /** Made within a call to an annotated method. */
    NESTED,
    /** The offending method, field or parameter is {@code @Independent}. */
    VOUCHED,
    /** Made within an annotated method that is {@code @Independent}. */
    WAIVED
  }

  public static Access of(Kind kind, Place place, Link part) {
    return new Access(kind, place, part, Set.of());
  }

  public boolean is(Trait trait) {
    return traits.contains(trait) || (trait == Trait.VOUCHED && place.vouched());
  }

  public Access with(Trait trait, boolean holds) {
    if (!holds || traits.contains(trait)) {
      return this;
    }
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new Access(kind, place, part, Collections.unmodifiableSet(more));
  }

  public Access at(Place other) {
    return new Access(kind, other, part, traits);
  }

  /** The scratch field that this uses, if any. */
  public Optional<Link> scratchField() {
    return place.isScratch()
        ? Optional.of(place.path().isEmpty() ? part : place.path().get(0))
        : Optional.empty();
  }
}
