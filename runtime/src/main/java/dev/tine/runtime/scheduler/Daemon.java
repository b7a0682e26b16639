package dev.tine.runtime.scheduler;

import java.security.AccessController;
import java.security.PrivilegedAction;
import org.jspecify.annotations.Nullable;

/** Starts a thread that keeps nothing of the thread that happened to need it. */
final class Daemon implements PrivilegedAction<Thread> {
  private final Scheduler scheduler;
  private final Crew.@Nullable Seat seat;

  private Daemon(Scheduler scheduler, Crew.@Nullable Seat seat) {
    this.scheduler = scheduler;
    this.seat = seat;
  }

  /** Starts the thread for a seat, or the watcher's if there is none. */
  @SuppressWarnings({"removal", "ThreadPriorityCheck"})
  static Thread start(Scheduler scheduler, Crew.@Nullable Seat seat) {
    Daemon maker = new Daemon(scheduler, seat);
    // Until Java 24, a new thread holds the class loader of every frame on its maker's stack.
    Thread thread =
        Runtime.version().feature() < 24 ? AccessController.doPrivileged(maker) : maker.run();
    thread.setDaemon(true);
    thread.setPriority(Thread.NORM_PRIORITY);
    thread.setContextClassLoader(null);
    thread.start();
    return thread;
  }

  @Override
  public Thread run() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    return seat != null
        ? new PoolThread(group, scheduler, seat)
        : new Thread(group, scheduler.watcher, scheduler.name.concat("-watcher"), 0, false);
  }
}
