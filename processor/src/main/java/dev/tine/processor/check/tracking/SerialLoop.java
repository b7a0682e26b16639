package dev.tine.processor.check.tracking;

import dev.tine.processor.check.order.Frame;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One run of a parallel loop or reduction, in which any two iterations count as overlapping. */
final class SerialLoop<T extends @Nullable Object> {
  private final Tracker tracker = Trackers.current();
  private final String name;
  private final String site;
  private final Frame frame;
  private final int from;
  private final int to;
  private final IntFunction<T> map;
  private final BinaryOperator<T> combine;

  SerialLoop(
      String method, String site, int from, int to, IntFunction<T> map, BinaryOperator<T> combine) {
    this.name = (method + " at " + site).intern();
    this.site = site;
    this.frame = new Frame(tracker.order.frame(), method + "(%, %)", site, from, to, 0, 0);
    this.from = from;
    this.to = to;
    this.map = map;
    this.combine = combine;
  }

  T run(T identity, Brackets brackets) {
    if (from >= to) {
      return identity;
    }
    tracker.enter(name, frame);
    try {
      // The functions lead to what the iterations share.
      Probes.argument(map, tracker, frame);
      Probes.argument(combine, tracker, frame);
      return combine.apply(identity, fold(from, to, brackets));
    } finally {
      tracker.leave(frame);
    }
  }

  /** The operands would be computed at the same time, and each combined as it comes. */
  private T fold(int first, int end, Brackets brackets) {
    try (Siblings operands = new Siblings(tracker)) {
      T total = operand(operands, first, first + 1, brackets);
      for (int next = first + 1; next < end; next = brackets.endOf(next)) {
        total = combine.apply(total, operand(operands, next, brackets.endOf(next), brackets));
      }
      return total;
    }
  }

  private T operand(Siblings operands, int first, int end, Brackets brackets) {
    operands.beginCall(operands.start);
    try {
      return end == first + 1 ? iteration(first) : fold(first, end, brackets);
    } finally {
      operands.endCall();
    }
  }

  private T iteration(int index) {
    tracker.order.moveTo(new Frame(frame, "iteration %", null, index, 0, 0, 0));
    tracker.count(site, 1);
    try {
      return map.apply(index);
    } finally {
      tracker.order.moveTo(frame);
    }
  }
}
