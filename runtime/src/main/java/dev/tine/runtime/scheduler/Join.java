package dev.tine.runtime.scheduler;

/** Waits for a job that another thread runs, and meanwhile helps with what descends from it. */
final class Join {
  /** The parks are timed, since a wake-up comes only from the awaited job's own runner. */
  static final long FIRST_PARK_NANOS = 500_000;

  static final long LONGEST_PARK_NANOS = 64_000_000;

  /** How long to wait before looking for a deadlock, and between two looks. */
  private static final long SUSPICION_NANOS = 1_000_000_000;

  private Join() {}

  /** Waits for a slice, keeping any interrupt. */
  static void untilDone(Worker worker, Slice slice) {
    if (slice.outcome == Job.PENDING) {
      help(worker, slice, false);
    }
  }

  /** Waits for a slice that was cancelled, unless it can end only once this thread has gone on. */
  static void untilStopped(Worker worker, Slice slice) {
    try {
      untilDone(worker, slice);
    } catch (Deadlock reported) {
      // Unwinding releases the lock, and the slice then stops at its next poll.
    }
  }

  /** Returns when the job has ended, or at an interrupt if that was asked for. */
  @NotInlined
  static void help(Worker worker, Job job, boolean interruptible) {
    boolean isTask = job instanceof Spawned;
    boolean mayHelp = worker.depth < worker.depthLimit;
    long park = FIRST_PARK_NANOS;
    long began = System.nanoTime();
    long idleSince = began;
    long suspicion = SUSPICION_NANOS;
    long now = began;
    long lost = worker.pace.lost;
    boolean standsAside = false;
    boolean wasExcused = worker.excused;
    worker.excused = true;
    try {
      while (job.outcome == Job.PENDING && !(interruptible && worker.thread.isInterrupted())) {
        if (isTask) {
          worker.poll();
        }
        // A task that is about to end may leave children behind, which must not hold us up.
        boolean tasksToo = isTask && now - began > Thief.SPIN_NANOS / 2;
        if (mayHelp && worker.thief.stealOne(now, job, tasksToo, null)) {
          now = idleSince = System.nanoTime();
          park = FIRST_PARK_NANOS;
          continue;
        }
        boolean called = false;
        if (now - idleSince < Thief.SPIN_NANOS) {
          Thief.pause(now, now - idleSince, job);
        } else if (now - idleSince > suspicion) {
          suspicion += SUSPICION_NANOS;
          checkForDeadlock(worker, job);
        } else {
          if (!mayHelp && worker.delegates && !isTask && !standsAside) {
            worker.scheduler.crew.addBlocked(1);
            standsAside = true;
          }
          worker.counters.parks++;
          job.helpWanted = mayHelp;
          park(job, park, interruptible);
          park = Math.min(2 * park, LONGEST_PARK_NANOS);
          called = mayHelp && !job.helpWanted;
        }
        now = System.nanoTime();
        idleSince = called ? now : idleSince;
      }
    } finally {
      worker.excused = wasExcused;
      worker.pace.lost = lost + (now - began);
      if (standsAside) {
        worker.scheduler.crew.addBlocked(-1);
      }
    }
  }

  static void checkForDeadlock(Worker worker, Job job) {
    try {
      Deadlock.check(worker, job);
    } catch (OutOfMemoryError | LinkageError noReport) {
      // The wait must go on.
    }
  }

  static void park(Job job, long nanos, boolean interruptible) {
    boolean interrupted = !interruptible && Thread.interrupted();
    try {
      job.park(nanos);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
