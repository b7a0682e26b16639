package dev.tine.runtime.scheduler;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Looks for other workers' jobs, from a random victim onwards. It leaves young jobs alone, since
 * their owners are about to take most of those back, and grows more patient after tiny steals.
 */
final class Thief {
  /** How long to keep looking before going to sleep: about what a sleep and a wake-up take. */
  static final long SPIN_NANOS = 100_000;

  private static final long LEAST_DELAY_NANOS = 2_000;
  private static final long MOST_DELAY_NANOS = 16_000;

  /** After this long with nothing, the thread that has the work may need this core. */
  private static final long YIELD_NANOS = 20_000;

  private final Worker worker;
  private long delay = LEAST_DELAY_NANOS;

  Thief(Worker worker) {
    this.worker = worker;
  }

  /**
   * Runs at most one job.
   *
   * @param within a job from which it must descend, if any
   * @param tasksToo whether it may be a spawned task, which can outlive its parent
   * @param seat the pool's thread that is looking, if this is no join
   */
  boolean stealOne(long now, @Nullable Job within, boolean tasksToo, Crew.@Nullable Seat seat) {
    @Nullable Worker[] places = worker.scheduler.roster.places();
    int start = ThreadLocalRandom.current().nextInt();
    for (int i = 0; i < places.length; i++) {
      Worker victim = places[(start + i) & (places.length - 1)];
      if (victim == null || victim == worker) {
        continue;
      }
      Job job = victim.deque.oldest();
      if (job == null) {
        prompt(victim, within);
      } else if ((tasksToo || job instanceof Slice)
          && (within == null || job.isWithin(within))
          && job.isRipe(now, delay)
          && take(job, victim, seat)) {
        boolean tiny = System.nanoTime() - now < LEAST_DELAY_NANOS;
        delay = tiny ? Math.min(2 * delay, MOST_DELAY_NANOS) : LEAST_DELAY_NANOS;
        return true;
      }
    }
    return false;
  }

  /** Waits between two looks, each of which costs the victims a cache miss. */
  void pause(long now, long idleNanos, @Nullable Job awaited) {
    if (idleNanos > YIELD_NANOS) {
      yieldCore();
    }
    while (System.nanoTime() - now < delay / 2
        && (awaited == null || awaited.outcome == Job.PENDING)) {
      Thread.onSpinWait();
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on it.
  static void yieldCore() {
    Thread.yield();
  }

  private boolean take(Job job, Worker victim, Crew.@Nullable Seat seat) {
    if (seat != null) {
      worker.scheduler.crew.foundWork(seat);
    }
    Object event = Events.beginSteal();
    boolean wasExcused = worker.excused;
    worker.excused = false;
    worker.counters.steals++;
    try {
      if (!worker.run(job, victim.deque)) {
        worker.counters.steals--;
        return false;
      }
    } finally {
      worker.excused = wasExcused;
    }
    Events.endSteal(event, worker, victim);
    return true;
  }

  /** Asks a worker that has nothing on offer for a fork. */
  private static void prompt(Worker victim, @Nullable Job within) {
    if (victim.engaged && !victim.ask) {
      Job scope = victim.scope;
      if (within == null || (scope != null && scope.isWithin(within))) {
        victim.ask = true;
      }
    }
  }
}
