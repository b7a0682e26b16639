package dev.tine.runtime.scheduler;

import dev.tine.runtime.scratch.Scratch;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One of a pool's own threads. */
final class PoolThread extends Thread {
  /** The worker for the pool that this thread is working in now. Only this thread uses it. */
  @Nullable Worker current;

  private final Scheduler scheduler;
  private final Crew.Seat seat;
  private boolean living;

  PoolThread(ThreadGroup group, Scheduler scheduler, Crew.Seat seat) {
    super(group, null, scheduler.name, Stacks.size(), false);
    this.scheduler = scheduler;
    this.seat = seat;
  }

  /** Runs twice, the second time inside the first: a lambda would slow a cold JVM's first call. */
  @Override
  public void run() {
    if (living) {
      live();
      return;
    }
    living = true;
    try {
      Scratch.runAndRelease(this);
    } catch (OutOfMemoryError beforeOrAfterLife) {
      // The crew may be counting on this thread, which must then give its seat up.
      live();
    } finally {
      if (current != null) {
        scheduler.roster.remove(current);
      }
    }
  }

  private void live() {
    while (scheduler.crew.awaitCall(seat)) {
      serve();
    }
  }

  private void serve() {
    try {
      Worker worker = current != null ? current : enlist();
      work(worker);
      scheduler.handOver(worker);
      worker.counters.parks++;
    } catch (OutOfMemoryError forNow) {
      // The watcher calls a thread again while any job waits.
    } catch (RuntimeException | Error inTheScheduler) {
      // The crew counts on this thread, so it must live on.
      Unobserved.report(inTheScheduler);
    } finally {
      scheduler.crew.rest(seat);
    }
  }

  private Worker enlist() {
    Worker worker = new Worker(scheduler, this, scheduler.roster.takeId());
    setName(scheduler.name.concat("-").concat(Integer.toString(worker.counters.id)));
    worker.excused = true;
    worker.attachments = 1;
    scheduler.roster.add(worker);
    current = worker;
    Events.refresh();
    return worker;
  }

  private void work(Worker worker) {
    if (scheduler.crew.spares() > 0) {
      Events.spare(worker);
    }
    Thief thief = worker.thief;
    long idleSince = System.nanoTime();
    for (long now = idleSince; scheduler.crew.room() >= 0; now = System.nanoTime()) {
      if (runQueued(worker) || thief.stealOne(now, null, true, seat)) {
        // Neither an interrupt nor a class that was meant for one job may reach the next.
        Thread.interrupted();
        worker.classInit.forget();
        thief.sawJob = false;
        idleSince = System.nanoTime();
      } else if (now - idleSince < Thief.SPIN_NANOS) {
        Thief.pause(now, now - idleSince, null);
      } else if (thief.sawJob) {
        // Owners are taking their jobs back at once. Unlike a sleep, a nap costs them no wake-up.
        thief.sawJob = false;
        LockSupport.parkNanos(this, Thief.SPIN_NANOS);
        idleSince = System.nanoTime() - Thief.SPIN_NANOS * 7 / 8;
      } else {
        return;
      }
    }
  }

  private boolean runQueued(Worker worker) {
    Job own = worker.deque.trim();
    if (own == null && scheduler.inbox.size() == 0) {
      return false;
    }
    scheduler.crew.foundWork(seat);
    Job job = own != null ? own : scheduler.inbox.poll();
    worker.excused = false;
    try {
      return job != null && job.run(worker, worker.deque);
    } finally {
      worker.excused = true;
    }
  }
}
