package dev.tine.runtime.scheduler;

import static java.util.Objects.requireNonNull;

import dev.tine.runtime.Task;
import java.lang.ref.Reference;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A task that was spawned or submitted, and may outlive the code that made it.
 *
 * @param <T> its result
 */
public final class Spawned<T extends @Nullable Object> extends Job
    implements Task<T>, RunnableFuture<T> {
  /** How a task was made, which decides who may run it and who hears of its failure. */
  private enum Kind {
    SPAWNED,
    SUBMITTED,
    EXECUTED
  }

  private final Scheduler scheduler;
  private final Kind kind;
  private final boolean isCallable;

  /** Dropped by the thread that claims the task. */
  private @Nullable Object work;

  // The runner writes these before the outcome.
  private @Nullable T value;
  private @Nullable Unobserved unobserved;

  // Guarded by this task's lock, and used only once it is cancelled.
  private boolean interruptSent;
  private boolean ended;

  /** Set by a thief that has passed the task over once. */
  private boolean seen;

  // Guarded by the inbox.
  boolean inInbox;
  @Nullable Spawned<?> before;
  @Nullable Spawned<?> after;

  private Spawned(Scheduler scheduler, Kind kind, Object work, boolean isCallable) {
    this.scheduler = scheduler;
    this.kind = kind;
    this.work = work;
    this.isCallable = isCallable;
  }

  /** Starts a {@code Callable} or a {@code Runnable} on the current pool. */
  public static <T extends @Nullable Object> Task<T> spawn(Object work, boolean isCallable) {
    Worker worker = Current.worker();
    worker.poll();
    Spawned<T> task = new Spawned<>(worker.scheduler, Kind.SPAWNED, work, isCallable);
    task.inherit(worker);
    if (worker.attachments == 0) {
      if (worker.classInit.isRunning(false)) {
        task.runOn(worker);
      } else {
        task.submit();
      }
    } else if (worker.classInit.encloses(work.getClass(), worker)) {
      task.runOn(worker);
    } else {
      worker.scheduler.inbox.checkRoom(worker.deque.size());
      worker.offer(task);
    }
    return task;
  }

  /** Makes a task for {@link #execute}, on behalf of an {@code ExecutorService}. */
  public static <T extends @Nullable Object> RunnableFuture<T> prepare(
      Scheduler scheduler, Callable<T> work) {
    return new Spawned<>(scheduler, Kind.SUBMITTED, work, true);
  }

  /** Queues a command, or refuses it. */
  @SuppressWarnings("deprecation") // Its successor, threadId(), is not in Java 17.
  public static void execute(Scheduler scheduler, Runnable command) {
    Spawned<?> task =
        command instanceof Spawned<?> own && own.scheduler == scheduler && own.origin == 0
            ? own
            : new Spawned<>(scheduler, Kind.EXECUTED, command, false);
    task.origin = Thread.currentThread().getId();
    task.loader = Thread.currentThread().getContextClassLoader();
    task.submit();
    if (scheduler.crew.isStranded() && task.cancel(false)) {
      throw new RejectedExecutionException("the pool has no thread, and could not start one");
    }
  }

  @Override
  public T join() {
    if (outcome == PENDING) {
      await(false);
    }
    Throwable thrown = thrown();
    if (thrown instanceof RuntimeException || thrown instanceof Error) {
      throw Tape.<RuntimeException>rethrow(thrown);
    }
    if (thrown != null) {
      throw new CompletionException(thrown);
    }
    return result();
  }

  @Override
  public T get() throws InterruptedException, ExecutionException {
    while (outcome == PENDING) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      await(true);
    }
    Throwable thrown = thrown();
    if (thrown != null) {
      throw new ExecutionException(thrown);
    }
    return result();
  }

  /** Runs nothing on this thread, since that could take longer than the time allowed. */
  @Override
  public T get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    long allowed = unit.toNanos(timeout);
    for (long began = System.nanoTime(); outcome == PENDING; ) {
      long spent = System.nanoTime() - began;
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      if (spent >= allowed) {
        throw new TimeoutException();
      }
      park(Math.min(allowed - spent, Join.LONGEST_PARK_NANOS));
    }
    return get();
  }

  @Override
  public boolean cancel(boolean mayInterruptIfRunning) {
    if (!settle(CANCELLED)) {
      return false;
    }
    if (claim()) {
      release();
      scheduler.inbox.remove(this);
      scheduler.crew.addCallers(0);
    } else {
      scheduler.alertAll();
      while (mayInterruptIfRunning && !interruptRunner()) {
        Thief.yieldCore();
      }
    }
    wakeWaiters();
    return true;
  }

  @Override
  public boolean isCancelled() {
    return outcome == CANCELLED;
  }

  @Override
  public boolean isDone() {
    return outcome != PENDING;
  }

  /** Runs the task on this thread, unless it has started. */
  @Override
  public void run() {
    Worker worker = Current.worker();
    if (origin == 0) {
      inherit(worker);
    }
    runOn(worker);
  }

  @Override
  @SuppressWarnings("unchecked")
  void compute(Worker worker) throws Exception {
    Object own = work;
    if (isCallable) {
      value = ((Callable<T>) requireNonNull(own)).call();
    } else {
      ((Runnable) requireNonNull(own)).run();
    }
  }

  @Override
  void finish(Worker worker) {
    Throwable thrown = failure;
    boolean stopped = thrown == Cancelled.SIGNAL;
    release();
    if (thrown != null && !mustStop()) {
      if (kind == Kind.EXECUTED) {
        Unobserved.report(thrown);
      } else if (kind == Kind.SPAWNED) {
        unobserved = Unobserved.watch(this, thrown);
      }
    }
    if (settle(stopped ? CANCELLED : DONE)) {
      runner = null;
      return;
    }
    synchronized (this) {
      runner = null;
      ended = true;
      if (interruptSent) {
        Thread.interrupted();
      }
    }
    observe();
  }

  @Override
  boolean mustStop() {
    return outcome == CANCELLED || scheduler.stopped;
  }

  /**
   * Spawning does not read the clock, so a task is ripe when a thief meets it again, or others
   * follow it.
   */
  @Override
  boolean isRipe(long now, WorkDeque deque) {
    boolean wasSeen = seen || deque.size() > 2;
    seen = true;
    return wasSeen;
  }

  /** What {@code shutdownNow} should return for this task. */
  Runnable command() {
    return kind == Kind.EXECUTED && work instanceof Runnable command ? command : this;
  }

  /** Returns false if the thread that has claimed the task is yet to name itself. */
  private synchronized boolean interruptRunner() {
    Thread thread = runner;
    if (thread != null) {
      interruptSent = !thread.isInterrupted();
      thread.interrupt();
    }
    return thread != null || ended;
  }

  private void submit() {
    scheduler.inbox.submit(this);
    scheduler.signal();
  }

  private void release() {
    work = null;
    parent = null;
    loader = null;
  }

  private void runOn(Worker worker) {
    if (worker.attachments > 0) {
      worker.nesting.enter();
      try {
        run(worker, worker.deque);
      } finally {
        worker.nesting.leave();
      }
      worker.deque.trim();
      if (inInbox) {
        scheduler.inbox.remove(this);
      }
      return;
    }
    worker.scheduler.attach(worker);
    try {
      runOn(worker);
    } finally {
      worker.scheduler.detach(worker);
    }
  }

  /** Returns when the task has ended, or at an interrupt if that was asked for. */
  private void await(boolean interruptible) {
    Worker worker = Current.peek();
    boolean isHome = worker != null && worker.scheduler == scheduler;
    if (worker != null && isHome && worker.attachments > 0) {
      runOn(worker);
      if (outcome == PENDING) {
        worker.nesting.enter();
        try {
          Join.help(worker, this, interruptible);
        } finally {
          worker.nesting.leave();
        }
      }
      return;
    }
    long began = System.nanoTime();
    long park = Join.FIRST_PARK_NANOS;
    while (outcome == PENDING && !(interruptible && Thread.currentThread().isInterrupted())) {
      if (worker != null) {
        worker.poll();
      }
      if (kind == Kind.SPAWNED && !isClaimed() && mayJoinIn()) {
        runOn(Current.worker());
      } else if (System.nanoTime() - began < Thief.SPIN_NANOS / 4) {
        Thief.yieldCore();
      } else {
        scheduler.crew.recheck(); // A thread may have failed to start.
        Join.park(this, park, interruptible);
        park = Math.min(2 * park, Join.LONGEST_PARK_NANOS);
        if (park == Join.LONGEST_PARK_NANOS && worker != null && isHome) {
          Join.checkForDeadlock(worker, this);
        }
      }
    }
  }

  /** An outside thread runs its task, unless the whole crew is already working for that thread. */
  private boolean mayJoinIn() {
    if (Scheduler.current() != scheduler) {
      return false;
    }
    for (Worker other : scheduler.roster.places()) {
      Job scope = other != null ? other.scope : null;
      if (scope != null && scope.origin != origin) {
        return true;
      }
    }
    return scheduler.crew.room() > 0;
  }

  private @Nullable Throwable thrown() {
    if (outcome == CANCELLED) {
      throw new CancellationException("the task was cancelled");
    }
    observe();
    return failure;
  }

  private void observe() {
    if (unobserved != null) {
      try {
        unobserved.dismiss();
      } finally {
        Reference.reachabilityFence(this);
      }
    }
  }

  @SuppressWarnings("NullAway") // It is null only where T allows that.
  private T result() {
    return value;
  }
}
