package dev.tine.processor.check.library;

import java.lang.reflect.Array;

/**
 * The elements that {@code System.arraycopy} and the methods of {@code Arrays}, strings and streams
 * touch.
 */
final class ArrayCalls {
  /** Copying is not timed, since most copies are shorter than a reading of the clock. */
  private static final int COPIED_PER_STEP = 2;

  private ArrayCalls() {}

  static void record(LibraryCall call) {
    if (call.arguments[0] == null) {
      return;
    }
    Object array = call.object(0);
    int length = Array.getLength(array);
    boolean ranged = call.isInt(1) && call.isInt(2);
    int from = ranged ? call.integer(1) : 0;
    int to = ranged ? Math.min(call.integer(2), length) : length;
    switch (call.name) {
      case "arraycopy" -> copy(call);
      case "asList" -> call.resultIsViewOf(array, 0);
      case "fill", "sort", "parallelSort", "setAll", "parallelSetAll", "parallelPrefix" ->
          call.elements(array, from, to, true);
      case "copyOf" -> call.elements(array, 0, Math.min(call.integer(1), length), false);
      case "binarySearch" -> search(call, from, to);
      case "equals", "deepEquals", "compare", "compareUnsigned", "mismatch" -> {
        call.elements(array, from, to, false);
        if (ranged) {
          call.elements(call.object(3), call.integer(4), call.integer(5), false);
        } else {
          call.contents(call.arguments[1], false);
        }
      }
      default -> call.elements(array, from, to, false);
    }
  }

  /** The first array among the arguments, whole or from the offset and for the length after it. */
  static void recordSlice(LibraryCall call) {
    int at = 0;
    while (at < call.arguments.length && !call.isArray(at)) {
      at++;
    }
    if (at == call.arguments.length) {
      return;
    }
    int from = call.isInt(at + 1) ? call.integer(at + 1) : 0;
    int length = call.isInt(at + 2) ? call.integer(at + 2) : Array.getLength(call.object(at));
    boolean writes = true;
    if (call.name.equals("getChars")) {
      length = call.integer(2) - call.integer(1);
    } else if (call.name.startsWith("read")) {
      length = call.result instanceof Integer count ? count : length;
    } else {
      writes = call.name.equals("nextBytes");
    }
    call.elements(call.object(at), from, from + length, writes);
  }

  private static void copy(LibraryCall call) {
    int length = call.integer(4);
    call.elements(call.object(0), call.integer(1), call.integer(1) + length, false);
    call.elements(call.object(2), call.integer(3), call.integer(3) + length, true);
    call.tracker.count(call.site, length / COPIED_PER_STEP);
  }

  /** The result says which way each comparison went, and so which elements were read. */
  static void search(LibraryCall call, int from, int to) {
    int result = call.result instanceof Integer index ? index : 0;
    int target = result < 0 ? -result - 1 : result;
    int low = from;
    int high = to - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      call.elements(call.object(0), middle, middle + 1, false);
      if (middle == result) {
        return;
      } else if (middle < target) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
  }
}
