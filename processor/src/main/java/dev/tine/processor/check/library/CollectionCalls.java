package dev.tine.processor.check.library;

import static dev.tine.processor.check.library.LibraryCall.words;

import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Set;

/**
 * What the JDK's collections and builders read and write. A list or a string builder is tracked by
 * element, like an array, and its size and layout are one more place. Anything else is a single
 * place.
 */
@SuppressWarnings("ReferenceEquality") // A user's objects are told apart by identity.
final class CollectionCalls {
  private static final Set<String> ELEMENTS = words("get set");
  private static final Set<String> CHARACTERS = words("charAt setCharAt");
  private static final Set<String> VIEWS =
      words(
          "iterator listIterator subList keySet values entrySet navigableKeySet headMap tailMap"
              + " subMap headSet tailSet subSet sequencedKeySet sequencedValues sequencedEntrySet");

  private static final Set<String> GLANCES =
      words(
          "size isEmpty length capacity getOrDefault containsKey comparator codePointAt"
              + " codePointBefore codePointCount getChars substring subSequence cardinality"
              + " nextSetBit nextClearBit previousSetBit previousClearBit intersects element"
              + " peek peekFirst peekLast first last floor ceiling higher lower firstKey lastKey"
              + " firstEntry lastEntry floorKey ceilingKey higherKey lowerKey floorEntry"
              + " ceilingEntry higherEntry lowerEntry descendingIterator descendingKeySet"
              + " descendingMap descendingSet reversed hasPrevious nextIndex previousIndex"
              + " group groupCount start end pattern before after");

  private static final Set<String> SCANS =
      words(
          "contains containsAll containsValue indexOf lastIndexOf equals hashCode toString clone"
              + " toArray stream parallelStream spliterator forEach compareTo chars codePoints"
              + " toByteArray toLongArray");

  /** Other methods only store or compare what they are given. */
  private static final Set<String> READ_ARGUMENTS =
      words(
          "addAll putAll containsAll removeAll retainAll equals append insert merge compareTo"
              + " and or xor andNot intersects");

  private CollectionCalls() {}

  static void record(LibraryCall call) {
    Object receiver = call.object(0);
    String name = call.name;
    if (receiver instanceof Iterator<?>) {
      iterate(call, receiver);
    } else if (receiver instanceof List<?> ? ELEMENTS.contains(name) : CHARACTERS.contains(name)) {
      call.state(receiver, false);
      call.elements(receiver, call.integer(1), call.integer(1) + 1, name.startsWith("set"));
    } else if (receiver instanceof List<?> && (name.equals("sort") || name.equals("replaceAll"))) {
      call.contents(receiver, true);
    } else if (VIEWS.contains(name)) {
      call.state(receiver, false);
      call.resultIsViewOf(
          receiver, receiver instanceof List<?> && call.isInt(1) ? call.integer(1) : 0);
    } else if (SCANS.contains(name)) {
      call.contents(receiver, false);
    } else {
      call.state(receiver, !GLANCES.contains(name) && !name.startsWith("get"));
    }
    if (READ_ARGUMENTS.contains(name)) {
      call.readCollectionsFrom(1);
    }
  }

  private static void iterate(LibraryCall call, Object iterator) {
    View position = call.view(iterator);
    switch (call.name) {
      case "next", "previous" -> {
        int step = call.name.equals("next") ? 1 : -1;
        call.tracker.field(iterator, "position of an iterator", true, call.site, 0);
        call.state(iterator, false);
        if (position.backing() != iterator && position.offset() + step >= 0) {
          call.elements(iterator, Math.min(step, 0), Math.max(step, 0), false);
          call.tracker
              .memory()
              .note(iterator, new View(position.backing(), position.offset() + step));
        }
      }
      case "set" -> {
        // Which element it was depends on the last move; only a forward walk is followed.
        if (iterator instanceof ListIterator<?> && position.offset() > 0) {
          call.elements(iterator, -1, 0, true);
        }
      }
      default -> call.state(iterator, call.name.equals("add") || call.name.equals("remove"));
    }
  }

  static void recordStatic(LibraryCall call) {
    switch (call.name) {
      case "sort", "reverse", "shuffle", "rotate", "fill", "replaceAll" ->
          call.contents(call.arguments[0], true);
      case "addAll" -> call.state(call.object(0), true);
      case "swap" -> {
        call.state(call.object(0), false);
        call.elements(call.object(0), call.integer(1), call.integer(1) + 1, true);
        call.elements(call.object(0), call.integer(2), call.integer(2) + 1, true);
      }
      case "copy" -> {
        call.contents(call.arguments[1], false);
        call.elements(call.object(0), 0, ((List<?>) call.object(1)).size(), true);
      }
      case "binarySearch" -> {
        call.state(call.object(0), false);
        ArrayCalls.search(call, 0, ((List<?>) call.object(0)).size());
      }
      case "<init>", "copyOf", "min", "max", "frequency", "disjoint" -> call.readCollectionsFrom(0);
      default -> {
        if (call.name.startsWith("unmodifiable")) {
          call.resultIsViewOf(call.object(0), 0);
        }
      }
    }
  }
}
