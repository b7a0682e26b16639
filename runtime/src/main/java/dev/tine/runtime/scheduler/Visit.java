package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/** The scope of a {@code Pool.call}. It stops with its pool, and with the work that made it. */
final class Visit extends Job {
  private final Scheduler scheduler;

  Visit(Scheduler scheduler, Worker guest, @Nullable Job outer) {
    this.scheduler = scheduler;
    inherit(guest);
    parent = outer;
  }

  @Override
  boolean mustStop() {
    return scheduler.stopped || (parent != null && parent.mustStop());
  }
}
