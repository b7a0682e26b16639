package dev.tine.processor.check.profile;

import org.jspecify.annotations.Nullable;

/** The outermost call in progress of one method or loop. The open ones form an immutable stack. */
@SuppressWarnings("ReferenceEquality") // Calls are told apart by identity.
public final class Measure {
  private final String name;
  private final Object call;
  private final long workAtStart;
  private final Path trunk;
  private final @Nullable Measure outer;

  private Measure(String name, Object call, Meter meter, @Nullable Measure outer) {
    this.name = name;
    this.call = call;
    this.workAtStart = meter.work();
    this.trunk = meter.path();
    this.outer = outer;
    meter.branch(trunk);
  }

  /** The stack once the call has begun: the same one, if it is a recursive call. */
  public static Measure open(@Nullable Measure stack, String name, Object call, Meter meter) {
    for (Measure each = stack; stack != null && each != null; each = each.outer) {
      if (each.name == name) {
        return stack;
      }
    }
    return new Measure(name, call, meter, stack);
  }

  /** The stack once the call has ended. */
  public static @Nullable Measure close(@Nullable Measure stack, Object call, Meter meter) {
    if (stack == null || stack.call != call) {
      return stack;
    }
    // Spawned tasks are in the work, but in no group.
    meter.widen(stack.workAtStart, 1, 0);
    Profile.OF_THIS_JVM.add(stack.name, meter.path());
    meter.rejoin(stack.trunk);
    return stack.outer;
  }
}
