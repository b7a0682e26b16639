package dev.tine.runtime.scheduler;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Work that another thread may take. It is pushed at most once, and runs at most once. */
@SuppressWarnings("ReferenceEquality") // Jobs and loaders are told apart by identity.
abstract class Job {
  /** The thread that sets this mark removes the job from its deque. */
  static final int DEQUEUED = 1;

  /** The thread that sets this mark runs the job, or sees to it that nobody needs to. */
  static final int CLAIMED = 2;

  static final int PENDING = 0;
  static final int DONE = 1;
  static final int CANCELLED = 2;

  // Updaters start several milliseconds sooner than VarHandles in a cold JVM.
  private static final AtomicIntegerFieldUpdater<Job> MARKS =
      AtomicIntegerFieldUpdater.newUpdater(Job.class, "marks");
  private static final AtomicIntegerFieldUpdater<Job> OUTCOME =
      AtomicIntegerFieldUpdater.newUpdater(Job.class, "outcome");

  /** Any thread, by compare-and-set. Marks are never cleared. */
  private volatile int marks;

  /** The runner or a canceller, once. It publishes the result and {@link #failure}. */
  volatile int outcome;

  /** The runner, before {@link #outcome}. */
  @Nullable Throwable failure;

  // The maker writes these before it publishes the job.
  int position;
  @Nullable ClassLoader loader;

  /** The job within which this one was made. A finished task drops it, so readers may see null. */
  @Nullable Job parent;

  /** The id of the outside thread on whose behalf this runs. */
  long origin;

  /** The latest thread to wait, written under this job's lock. Read after {@link #outcome}. */
  private volatile @Nullable Thread waiter;

  /** Set by a waiter that would help, and cleared by the runner when it offers something. */
  volatile boolean helpWanted;

  /** The thread that has claimed the job to run it. It writes this at once, with no ordering. */
  @Nullable Thread runner;

  /** Runs the job on a worker whose scope it is. */
  void compute(Worker worker) throws Throwable {}

  /** Publishes the outcome, once {@link #compute} has ended. */
  void finish(Worker worker) {
    outcome = DONE;
  }

  /** Whether work within this job should stop. */
  abstract boolean mustStop();

  /** Whether the job has waited long enough to be worth a steal. */
  boolean isRipe(long now, WorkDeque deque) {
    return true;
  }

  /** Records where the job comes from. */
  @SuppressWarnings("deprecation") // Its successor, threadId(), is not in Java 17.
  final void inherit(Worker maker) {
    Job scope = maker.scope;
    parent = scope;
    origin = scope != null ? scope.origin : maker.thread.getId();
    loader = maker.thread.getContextClassLoader();
  }

  /** Claims the job from a deque, and runs it. Returns false if another thread won. */
  @NotInlined
  final boolean run(Worker worker, WorkDeque from) {
    Thread thread = worker.thread;
    Job outerScope = worker.scope;
    int outerDepth = worker.depth;
    ClassLoader outerLoader = thread.getContextClassLoader();
    ClassLoader ownLoader = loader;
    if (!(from == worker.deque ? from.takeBack(this) : from.steal(this))) {
      return false;
    }
    runner = thread;
    try {
      try {
        worker.scope = this;
        worker.depth++;
        if (ownLoader != outerLoader) {
          thread.setContextClassLoader(ownLoader);
        }
        if (mustStop()) {
          throw Cancelled.SIGNAL;
        }
        compute(worker);
      } catch (Throwable thrown) {
        failure = thrown;
      }
      worker.scope = outerScope;
      worker.depth = outerDepth;
      if (worker.sharing != null) {
        worker.unwind(outerDepth + 1);
      }
      finish(worker);
    } finally {
      // Reached with no outcome only if finishing overflowed the stack or the heap.
      if (outcome == PENDING) {
        outcome = DONE;
      }
    }
    wakeWaiters();
    if (thread.getContextClassLoader() != outerLoader) {
      thread.setContextClassLoader(outerLoader);
    }
    if (outerScope != null && outerScope.mustStop()) {
      worker.alert();
    }
    return true;
  }

  /** Sets marks atomically, and returns those that were set before. */
  final int mark(int added) {
    int before = 0;
    while (!MARKS.compareAndSet(this, before, before | added)) {
      before = marks;
      if ((before & added) == added) {
        break;
      }
    }
    return before;
  }

  /** Wins the right to run the job, wherever it waits. */
  final boolean claim() {
    return !isClaimed() && (mark(CLAIMED) & CLAIMED) == 0;
  }

  final boolean isClaimed() {
    return (marks & CLAIMED) != 0;
  }

  final boolean settle(int how) {
    return OUTCOME.compareAndSet(this, PENDING, how);
  }

  final boolean isWithin(Job ancestor) {
    Job job = this;
    while (job != null && job != ancestor) {
      job = job.parent;
    }
    return job != null;
  }

  /**
   * Parks until the job ends, the time passes, or for no reason. Each waiter wakes the one that it
   * displaced, so waiting needs no memory, which may have run out.
   */
  final void park(long nanos) {
    Thread self = Thread.currentThread();
    Thread displaced;
    synchronized (this) {
      displaced = waiter;
      waiter = self;
    }
    // Each side writes one volatile and then reads the other's, so one of them sees the other.
    if (outcome == PENDING) {
      LockSupport.parkNanos(this, nanos);
    }
    synchronized (this) {
      waiter = waiter == self ? null : waiter;
    }
    LockSupport.unpark(displaced);
  }

  final void wakeWaiters() {
    LockSupport.unpark(waiter);
  }
}
