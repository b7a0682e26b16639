package dev.tine.processor.check.order;

import org.jspecify.annotations.Nullable;

/** An immutable list of held locks, newest first. Null is the empty list. */
@SuppressWarnings("ReferenceEquality") // A user's objects are told apart by identity.
public final class Locks {
  private final Object lock;
  private final boolean shared;

  /** Tells one critical section from another: a lock does not part the calls made inside one. */
  private final Object section;

  private final @Nullable Locks rest;

  private Locks(Object lock, boolean shared, Object section, @Nullable Locks rest) {
    this.lock = lock;
    this.shared = shared;
    this.section = section;
    this.rest = rest;
  }

  public static Locks with(@Nullable Locks held, Object lock, boolean shared) {
    return new Locks(lock, shared, new Object(), held);
  }

  public static @Nullable Locks without(@Nullable Locks held, Object lock, boolean shared) {
    if (held == null) {
      return null;
    }
    return held.lock == lock && held.shared == shared
        ? held.rest
        : new Locks(held.lock, held.shared, held.section, without(held.rest, lock, shared));
  }

  /** Whether code that holds the first locks never runs at once with code that holds the second. */
  public static boolean exclude(@Nullable Locks first, @Nullable Locks second) {
    for (Locks one = first; one != null; one = one.rest) {
      for (Locks other = second; other != null; other = other.rest) {
        if (one.lock == other.lock
            && one.section != other.section
            && !(one.shared && other.shared)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the stronger locks keep out everything that the weaker ones do. */
  public static boolean cover(@Nullable Locks stronger, @Nullable Locks weaker) {
    for (Locks needed = weaker; needed != null; needed = needed.rest) {
      Locks held = stronger;
      while (held != null && !(held.lock == needed.lock && (needed.shared || !held.shared))) {
        held = held.rest;
      }
      if (held == null) {
        return false;
      }
    }
    return true;
  }
}
