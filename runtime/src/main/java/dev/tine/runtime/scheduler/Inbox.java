package dev.tine.runtime.scheduler;

import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that wait on no worker's deque, oldest first. They are linked through their own fields,
 * so that one which is joined or cancelled leaves at once.
 */
final class Inbox {
  private final int limit;
  private @Nullable Spawned<?> first;
  private @Nullable Spawned<?> last;

  // Written under the lock.
  private volatile int size;
  private volatile boolean closed;

  Inbox(int limit) {
    this.limit = limit;
  }

  int size() {
    return size;
  }

  boolean isClosed() {
    return closed;
  }

  synchronized void close() {
    closed = true;
  }

  /** Accepts a new task, or refuses it. */
  synchronized void submit(Spawned<?> task) {
    checkOpen();
    checkRoom(size);
    add(task);
  }

  void checkOpen() {
    if (closed) {
      throw new RejectedExecutionException("the pool has been shut down");
    }
  }

  void checkRoom(int waiting) {
    if (waiting >= limit) {
      throw new RejectedExecutionException(
          limit + " tasks are already waiting, which is the limit set by tine.maxQueued");
    }
  }

  /** Takes over a task that was accepted before. */
  synchronized void add(Spawned<?> task) {
    task.inInbox = true;
    task.before = last;
    if (last == null) {
      first = task;
    } else {
      last.after = task;
    }
    last = task;
    size = size + 1;
  }

  synchronized @Nullable Spawned<?> poll() {
    Spawned<?> task = first;
    if (task != null) {
      remove(task);
    }
    return task;
  }

  synchronized void remove(Spawned<?> task) {
    if (!task.inInbox) {
      return;
    }
    if (task.before == null) {
      first = task.after;
    } else {
      task.before.after = task.after;
    }
    if (task.after == null) {
      last = task.before;
    } else {
      task.after.before = task.before;
    }
    task.before = null;
    task.after = null;
    task.inInbox = false;
    size = size - 1;
  }
}
