package dev.tine.samples.promises;

import dev.tine.Independent;
import dev.tine.Spawnable;
import dev.tine.runtime.Pool;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.function.Executable;

/**
 * Runs actions as the calls of one group, each on a thread of its own, and the first on the caller.
 * Tine is free to run a group serially, so no action starts until all the calls have met.
 */
final class Overlap {
  private static final long PATIENCE_MILLIS = 100;
  private static final int GIVEN_UP = Integer.MIN_VALUE;

  private final Executable[] actions;
  private final AtomicInteger arrived = new AtomicInteger();

  private Overlap(Executable[] actions) {
    this.actions = actions;
  }

  /** Uses a new pool with one worker for each action. */
  static void run(Executable... actions) {
    try (Pool pool = new Pool(actions.length)) {
      in(pool, actions);
    }
  }

  /** Throws what the group throws, checked or not. */
  static void in(Pool pool, Executable... actions) {
    Overlap attempt;
    do {
      attempt = new Overlap(actions);
    } while (!pool.call(attempt::tryOnce));
  }

  private boolean tryOnce() {
    try {
      group();
      return arrived.get() == actions.length;
    } catch (Throwable thrown) {
      return Overlap.<RuntimeException>rethrow(thrown);
    }
  }

  @Spawnable
  @Independent
  private void group() throws Throwable {
    for (Executable action : actions) {
      member(action);
    }
  }

  @Spawnable
  @Independent
  private void member(Executable action) throws Throwable {
    arrived.incrementAndGet();
    Work.spinUntil(() -> arrived.get() < 0 || arrived.get() == actions.length, PATIENCE_MILLIS);
    if (arrived.updateAndGet(count -> count == actions.length ? count : GIVEN_UP) > 0) {
      action.execute();
    }
  }

  @SuppressWarnings("unchecked")
  private static <X extends Throwable> boolean rethrow(Throwable thrown) throws X {
    throw (X) thrown;
  }
}
