package dev.tine.processor.check.tracking;

import dev.tine.processor.check.order.Order;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which tracker each thread uses. Every rewritten method asks, so the last answer is kept. */
final class Trackers {
  private record Binding(Thread thread, Tracker tracker) {}

  private static final ThreadLocal<Binding> OWN =
      ThreadLocal.withInitial(() -> new Binding(Thread.currentThread(), new Tracker(new Order())));

  /** Any thread writes it, with no ordering: a binding is immutable, and names its thread. */
  private static Binding last = OWN.get();

  private Trackers() {}

  static Tracker current() {
    Binding binding = last;
    if (binding.thread() != Thread.currentThread()) {
      binding = OWN.get();
      last = binding;
    }
    return binding.tracker();
  }

  /** Runs work on this thread with a tracker that no other thread uses meanwhile. */
  static <T extends @Nullable Object> T with(Tracker tracker, Supplier<T> work) {
    Binding before = OWN.get();
    bind(new Binding(Thread.currentThread(), tracker));
    try {
      return work.get();
    } finally {
      bind(before);
    }
  }

  private static void bind(Binding binding) {
    OWN.set(binding);
    last = binding;
  }
}
