package dev.tine.processor.check.library;

import static java.util.Objects.requireNonNull;

import dev.tine.processor.check.memory.Memory;
import dev.tine.processor.check.tracking.Tracker;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A call into the JDK that has returned, so its arguments are known to be in range. */
@SuppressWarnings("ReferenceEquality") // A user's objects are told apart by identity.
final class LibraryCall {
  final Tracker tracker;
  final String name;
  final String site;
  final @Nullable Object result;

  /** Boxed. The receiver, if there is one, comes first. */
  final @Nullable Object[] arguments;

  private final int slot;

  LibraryCall(
      @Nullable Object result,
      @Nullable Object[] arguments,
      Tracker tracker,
      String name,
      String site,
      int slot) {
    this.result = result;
    this.arguments = arguments;
    this.tracker = tracker;
    this.name = name;
    this.site = site;
    this.slot = slot;
  }

  /** A set of method names, from a text with a space between them. */
  static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }

  Object object(int position) {
    return requireNonNull(arguments[position]);
  }

  boolean isInt(int position) {
    return position < arguments.length && arguments[position] instanceof Integer;
  }

  boolean isArray(int position) {
    Object argument = arguments[position];
    return argument != null && argument.getClass().isArray();
  }

  int integer(int position) {
    return (Integer) object(position);
  }

  /** What the object is a window on: itself, unless a call seen earlier made it a view. */
  View view(Object target) {
    return tracker.memory().note(target) instanceof View view ? view : new View(target, 0);
  }

  void resultIsViewOf(Object target, int offset) {
    if (result != null && result != target) {
      View view = view(target);
      tracker.memory().note(result, new View(view.backing(), view.offset() + offset));
    }
  }

  /** Touches an object as a whole: for a list, its size and layout but not its elements. */
  void state(Object target, boolean writes) {
    Object backing = view(target).backing();
    if (Kind.of(backing) == Kind.UNSYNCHRONISED) {
      tracker.field(backing, Memory.STATE, writes, site, slot);
    }
  }

  void elements(Object target, int from, int to, boolean writes) {
    if (target.getClass().isArray()) {
      tracker.elements(target, from, to, writes, site, slot + (writes ? 1 : 0));
      return;
    }
    View view = view(target);
    Object backing = view.backing();
    if (backing.getClass().isArray()
        || backing instanceof StringBuilder
        || (backing instanceof List<?> && Kind.of(backing) == Kind.UNSYNCHRONISED)) {
      tracker.elements(backing, view.offset() + from, view.offset() + to, writes, site, slot);
    }
  }

  /** Reads a collection, builder or array through, or replaces each of its elements. */
  void contents(@Nullable Object target, boolean writes) {
    if (target == null) {
      return;
    }
    if (target.getClass().isArray()) {
      elements(target, 0, Array.getLength(target), writes);
    } else if (Kind.of(target).isTracked()) {
      state(target, false);
      if (target instanceof List<?> list) {
        elements(target, 0, list.size(), writes);
      } else if (target instanceof StringBuilder text) {
        elements(target, 0, text.length(), writes);
      }
    }
  }

  /** For the sources of {@code addAll}, {@code append}, a copy constructor and the like. */
  void readCollectionsFrom(int position) {
    for (int index = position; index < arguments.length; index++) {
      Object argument = arguments[index];
      if (argument != null && Kind.of(argument).isTracked()) {
        contents(argument, false);
      }
    }
  }
}
