package dev.tine.runtime;

import static java.util.Objects.requireNonNull;

import dev.tine.runtime.scheduler.Scheduler;
import dev.tine.runtime.scheduler.Spawned;
import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A set of workers. Annotated calls, loops and spawns made inside a pool stay in it. Its threads
 * are daemons, which start when there is work and end after a few idle seconds.
 */
public final class Pool extends AbstractExecutorService implements AutoCloseable {
  private static @Nullable Pool common;

  private final Scheduler scheduler;
  private final boolean isCommon;

  /**
   * Makes a pool.
   *
   * @param workers how many threads may work at once, a calling thread included
   * @throws IllegalArgumentException unless that is from 1 to 4096
   */
  public Pool(int workers) {
    this(new Scheduler(workers), false);
  }

  private Pool(Scheduler scheduler, boolean isCommon) {
    this.scheduler = scheduler;
    this.isCommon = isCommon;
  }

  /**
   * Returns the pool for work that is in no other. Shutting it down or closing it does nothing.
   *
   * @return the common pool
   * @throws IllegalArgumentException if a {@code tine.} setting is bad
   */
  public static synchronized Pool common() {
    if (common == null) {
      common = new Pool(Scheduler.common(), true);
    }
    return common;
  }

  /**
   * Runs work on the calling thread, as one of this pool's workers.
   *
   * @param <T> the result
   * @param work what to run
   * @return what it returned
   * @throws RejectedExecutionException if the pool has been shut down
   * @throws CancellationException if {@link #shutdownNow} stopped the work
   */
  public <T extends @Nullable Object> T call(Supplier<T> work) {
    return scheduler.call(requireNonNull(work));
  }

  /**
   * Changes the size, also while the pool works. A thread too many finishes its job first.
   *
   * @param workers the new size
   * @throws IllegalArgumentException unless that is from 1 to 4096
   */
  public void resize(int workers) {
    scheduler.resize(workers);
  }

  /**
   * Tells what the pool has done.
   *
   * @return the counts so far
   */
  public Stats stats() {
    return scheduler.stats();
  }

  @Override
  public void execute(Runnable command) {
    Spawned.execute(scheduler, requireNonNull(command));
  }

  @Override
  public void shutdown() {
    if (!isCommon) {
      scheduler.shutdown();
    }
  }

  /** Also cancels the tasks that it returns, and stops running recursions and loops. */
  @Override
  public List<Runnable> shutdownNow() {
    return isCommon ? List.of() : scheduler.stop();
  }

  @Override
  public boolean isShutdown() {
    return scheduler.isShutdown();
  }

  @Override
  public boolean isTerminated() {
    return scheduler.isTerminated();
  }

  @Override
  public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
    return scheduler.awaitTermination(unit.toNanos(timeout));
  }

  /**
   * Refuses new work, and waits for all that was accepted. An interrupt is kept for later.
   *
   * @throws IllegalStateException if called from the pool's own work, which it would wait for
   */
  @Override
  public void close() {
    if (isCommon) {
      return;
    }
    if (scheduler.isCurrent()) {
      throw new IllegalStateException("a pool's own work cannot close it: call shutdown instead");
    }
    shutdown();
    boolean interrupted = false;
    while (!isTerminated()) {
      try {
        scheduler.awaitTermination(Long.MAX_VALUE);
      } catch (InterruptedException keptForLater) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  protected <T> RunnableFuture<T> newTaskFor(Callable<T> work) {
    return Spawned.prepare(scheduler, requireNonNull(work));
  }

  @Override
  protected <T> RunnableFuture<T> newTaskFor(Runnable work, T result) {
    return newTaskFor(Executors.callable(work, result));
  }
}
