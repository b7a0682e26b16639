package dev.tine.runtime.scheduler;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;

/** A join that can never end, because work that it waits for needs a lock that the joiner holds. */
@SuppressWarnings("ReferenceEquality") // Jobs are told apart by identity.
final class Deadlock extends Error {
  private static final long serialVersionUID = 1;

  private Deadlock(String report) {
    super(report);
  }

  /** Logs and throws if a thread that runs part of the job waits for one of the joiner's locks. */
  static void check(Worker joiner, Job job) {
    if (ModuleLayer.boot().findModule("java.management").isEmpty()) {
      return;
    }
    for (Worker thief : joiner.scheduler.roster.places()) {
      if (thief != null && thief != joiner && runsPartOf(thief, job)) {
        check(joiner.thread, thief.thread, thief, job);
      }
    }
  }

  /** A spawned child need not end before its parent does, so only slices are followed. */
  private static boolean runsPartOf(Worker thief, Job job) {
    Job scope = thief.scope;
    while (scope != job && scope instanceof Slice) {
      scope = scope.parent;
    }
    return scope == job;
  }

  @SuppressWarnings("deprecation") // Its successor, threadId(), is not in Java 17.
  private static void check(Thread joiner, Thread blocked, Worker thief, Job job) {
    Thread.State state = blocked.getState();
    if (state != Thread.State.BLOCKED && state != Thread.State.WAITING) {
      return;
    }
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    ThreadInfo info = threads.getThreadInfo(blocked.getId(), Integer.MAX_VALUE);
    if (info == null
        || info.getLockOwnerId() != joiner.getId()
        || !needsItsLock(info)
        || !runsPartOf(thief, job)) {
      return;
    }
    String report =
        String.format(
            "This join can never end: \"%s\" holds %s, and waits for a task on \"%s\" that needs"
                + " it. Release the lock before the call, or do not take it in the tasks.%s%s",
            joiner.getName(),
            info.getLockName(),
            blocked.getName(),
            describe(joiner, joiner.getStackTrace()),
            describe(blocked, info.getStackTrace()));
    System.getLogger("dev.tine").log(System.Logger.Level.ERROR, report);
    throw new Deadlock(report);
  }

  /** A timed wait ends by itself. */
  private static boolean needsItsLock(ThreadInfo info) {
    return info.getThreadState() != Thread.State.TIMED_WAITING;
  }

  private static String describe(Thread thread, StackTraceElement[] stack) {
    StringBuilder text = new StringBuilder("\n\"").append(thread.getName()).append("\":");
    for (StackTraceElement frame : stack) {
      text.append("\n\tat ").append(frame);
    }
    return text.toString();
  }
}
