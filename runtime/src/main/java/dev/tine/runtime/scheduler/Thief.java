package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * Looks for other workers' jobs, from a random victim onwards. It leaves young jobs alone, since
 * their owners are about to take most of those back. Only its worker's thread uses it.
 */
final class Thief extends Padded {
  /** How long to keep looking before going to sleep: a few times what a wake-up takes. */
  static final long SPIN_NANOS = 200_000;

  /** A job is worth a steal once it has waited this long. */
  static final long RIPE_NANOS = 2_000;

  /** About what a steal costs, on both sides together. */
  static final long STEAL_NANOS = 1_500;

  private static final long LONGEST_PAUSE_NANOS = 4_000;

  /** After this long with nothing, the thread that has the work may need this core. */
  private static final long YIELD_NANOS = 20_000;

  private final Worker worker;
  private int random = (int) System.nanoTime();

  /** Whether a job was passed over since this was last cleared. */
  boolean sawJob;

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
  @NotInlined
  boolean stealOne(long now, @Nullable Job within, boolean tasksToo, Crew.@Nullable Seat seat) {
    @Nullable Worker[] places = worker.scheduler.roster.places();
    random = random * 1_664_525 + 1_013_904_223;
    for (int i = 0; i < places.length; i++) {
      Worker victim = places[((random >>> 12) + i) & (places.length - 1)];
      if (victim == null || victim == worker) {
        continue;
      }
      Job job = victim.deque.oldest();
      if (job == null) {
        prompt(victim, now, within);
      } else if ((tasksToo || job instanceof Slice) && (within == null || job.isWithin(within))) {
        if (job.isRipe(now, victim.deque) && take(job, victim, seat)) {
          return true;
        }
        sawJob = true;
      }
    }
    return false;
  }

  /** Waits between two looks, each of which costs the victims a cache miss. */
  static void pause(long now, long idleNanos, @Nullable Job awaited) {
    if (idleNanos > YIELD_NANOS) {
      yieldCore();
    }
    long nanos = Math.min(RIPE_NANOS / 4 + idleNanos / 8, LONGEST_PAUSE_NANOS);
    while (System.nanoTime() - now < nanos && (awaited == null || awaited.outcome == Job.PENDING)) {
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
      if (!job.run(worker, victim.deque)) {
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
  private static void prompt(Worker victim, long now, @Nullable Job within) {
    if (victim.engaged && !victim.ask && now - victim.pace.restsUntil >= 0) {
      Job scope = victim.scope;
      if (within == null || (scope != null && scope.isWithin(within))) {
        victim.ask = true;
      }
    }
  }
}
