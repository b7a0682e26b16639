package dev.tine.processor.check.tracking;

import dev.tine.processor.check.order.Frame;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a parallel loop or reduction, in which any two iterations count as overlapping. */
final class SerialLoop<T extends @Nullable Object> {
  private final Tracker tracker = Trackers.current();
  private final String name;
  private final String site;
  private final Frame frame;
  private final T identity;
  private final IntFunction<T> map;
  private final BinaryOperator<T> combine;

  SerialLoop(
      String method,
      String site,
      int from,
      int to,
      T identity,
      IntFunction<T> map,
      BinaryOperator<T> combine) {
    this.name = (method + " at " + site).intern();
    this.site = site;
    this.frame = new Frame(tracker.order.frame(), method + "(%, %)", site, from, to, 0, 0);
    this.identity = identity;
    this.map = map;
    this.combine = combine;
  }

  T run(Term whole) {
    tracker.enter(name, frame);
    try {
      // The functions lead to what the iterations share.
      Probes.argument(map, tracker, frame);
      Probes.argument(combine, tracker, frame);
      return evaluate(whole);
    } finally {
      tracker.leave(frame);
    }
  }

  private T evaluate(Term whole) {
    if (whole instanceof Term.Identity) {
      return identity;
    }
    try (Fold fold = new Fold()) {
      for (Term term : whole instanceof Term.Chain chain ? chain.terms() : List.of(whole)) {
        if (term instanceof Term.Indices indices) {
          for (int next = indices.from(); next < indices.to(); next++) {
            int index = next;
            fold.add(() -> iteration(index));
          }
        } else {
          fold.add(() -> evaluate(term));
        }
      }
      return fold.total;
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

  /** Values that would be computed at the same time, each combined as it comes. */
  private final class Fold implements AutoCloseable {
    private final Siblings siblings = new Siblings(tracker);
    private T total = identity;
    private boolean isEmpty = true;

    void add(Supplier<T> work) {
      siblings.beginCall(siblings.start);
      T value;
      try {
        value = work.get();
      } finally {
        siblings.endCall();
      }
      total = isEmpty ? value : combine.apply(total, value);
      isEmpty = false;
    }

    @Override
    public void close() {
      siblings.close();
    }
  }
}
