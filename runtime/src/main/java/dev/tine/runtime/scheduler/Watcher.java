package dev.tine.runtime.scheduler;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A thread that looks at a pool every few milliseconds while it is in use. It asks long calls to
 * share, counts blocked workers so that spares can take over, and forgets callers that have gone.
 */
final class Watcher implements Runnable {
  private static final long BEAT_NANOS = 2_000_000;

  /** A worker seen blocked at this many beats in a row is replaced. */
  private static final int BLOCKED_BEATS = 2;

  /** Waits for a monitor are mostly brief, and more threads only make them longer. */
  private static final int CONTENDED_BEATS = 5;

  /** How many beats of a quiet pool pass before the beats stop. */
  private static final int QUIET_BEATS = 16;

  private final Scheduler scheduler;

  /** Guarded by this object's lock. */
  private @Nullable Thread thread;

  /**
   * Written under the lock. Others publish their work and then read this; the watcher clears this
   * and then looks for work. So one of them sees the other.
   */
  private volatile boolean beating;

  Watcher(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  boolean isBeating() {
    return beating;
  }

  void ensureBeating() {
    if (!beating) {
      wake();
    }
  }

  synchronized void wake() {
    try {
      if (thread == null) {
        thread = Daemon.start(scheduler, null);
      } else {
        LockSupport.unpark(thread);
      }
      beating = true;
    } catch (OutOfMemoryError noThread) {
      // Work goes on without a watcher, and the next fork tries again.
    }
  }

  synchronized void dismiss() {
    LockSupport.unpark(thread);
  }

  @Override
  public void run() {
    do {
      for (int quiet = 0; quiet < QUIET_BEATS && !scheduler.crew.hasEnded(); ) {
        Thread.interrupted();
        LockSupport.parkNanos(this, BEAT_NANOS);
        try {
          beat();
          quiet = isNeeded() ? 0 : quiet + 1;
        } catch (VirtualMachineError | LinkageError forNow) {
          quiet = 0;
        }
      }
    } while (doze());
  }

  private boolean isNeeded() {
    return !scheduler.crew.hasEnded()
        && (scheduler.roster.hasCallers() || !scheduler.crew.isQuiet());
  }

  /** Sleeps until needed. Returns false if the thread should end instead. */
  private boolean doze() {
    synchronized (this) {
      beating = false;
    }
    if (isNeeded()) {
      wake();
    }
    long deadline = System.nanoTime() + Settings.KEEP_ALIVE_NANOS;
    while (true) {
      long left = scheduler.crew.hasEnded() ? 0 : deadline - System.nanoTime();
      synchronized (this) {
        if (beating) {
          return true;
        }
        if (left <= 0) {
          thread = null;
          return false;
        }
      }
      Thread.interrupted();
      LockSupport.parkNanos(this, left);
    }
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // This thread is the only writer.
  private void beat() {
    boolean hasRoom = scheduler.crew.room() > 0 && scheduler.workers() > 1;
    int stalled = 0;
    for (Worker worker : scheduler.roster.places()) {
      if (worker == null) {
        continue;
      }
      worker.beat++;
      Job scope = worker.scope;
      if (scope != null && scope.mustStop()) {
        worker.alert();
      }
      History history = worker.history;
      boolean isPatient =
          !worker.outside && !worker.engaged && history != null && history.bearsWith(BEAT_NANOS);
      if (!worker.outside && !isPatient && (hasRoom || !worker.engaged)) {
        worker.ask = true;
      }
      stalled += isStalled(worker) ? 1 : 0;
      checkUse(worker, isPatient ? null : history);
    }
    scheduler.crew.setStalled(stalled);
    Events.refresh();
  }

  /** An outermost call sets {@code listed} again, so if it is still clear, none has begun. */
  private void checkUse(Worker worker, @Nullable History history) {
    if (worker.listed) {
      worker.listed = false;
    } else if (worker.outside) {
      scheduler.roster.removeIfUnused(worker);
    } else if (history != null && !worker.engaged) {
      history.restore();
    }
  }

  private static boolean isStalled(Worker worker) {
    Thread.State state =
        worker.attachments == 0 || worker.excused
            ? Thread.State.RUNNABLE
            : worker.thread.getState();
    worker.blockedBeats =
        state == Thread.State.RUNNABLE ? 0 : Math.min(worker.blockedBeats + 1, CONTENDED_BEATS);
    return worker.blockedBeats >= (state == Thread.State.BLOCKED ? CONTENDED_BEATS : BLOCKED_BEATS);
  }
}
