package dev.tine.runtime.scheduler;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Decides how many of a pool's threads are awake: the pool's size, less the callers that work in
 * their place, plus spares for those that are blocked.
 *
 * <h2>Why no wake-up is lost</h2>
 *
 * <p>All counts are guarded by this object's lock, which forks and steals do not take. They read
 * one volatile summary, {@link #wanted}: there is room for another thread, and no <i>scout</i> (a
 * woken thread that has yet to find work) is already looking.
 *
 * <ol>
 *   <li>A publisher stores its job, and reads {@code wanted}. If true, it wakes a thread.
 *   <li>Whoever makes {@code wanted} true stores it, and then looks for waiting work, with a full
 *       fence between. If there is some, it wakes a thread, which may be itself.
 * </ol>
 *
 * <p>The inbox publishes with a volatile store, so these four steps are totally ordered, on ARM
 * too: the publisher sees {@code wanted}, or the other thread sees the job. While {@code wanted}
 * stays false, either the crew is full or a scout is out; each of those ends with a change made
 * here, which is followed by step 2.
 *
 * <p>A push onto a deque saves the fence, so both sides can miss each other. That only delays a
 * thief. The pusher is counted here as working, which keeps the watcher beating, and the watcher
 * repeats step 2 at each beat. So does the pusher when it stops working.
 *
 * <p>A sleeper leaves only after it reads its seat's {@code awake} under the lock, so a stray
 * unpark does nothing, and an unpark that comes before the park leaves its permit. A waker changes
 * the counts only after the unpark or the start has succeeded. If that fails, the watcher tries
 * again later, and meanwhile each owner takes its own jobs back.
 *
 * <p>A scout that finds work wakes two more, so the whole crew is up in logarithmic time.
 */
final class Crew {
  /** What the crew needs from its pool. */
  interface Host {
    /** Whether any job waits. It must begin with a full fence. */
    boolean hasWork();

    /** Starts a thread, which must call {@link #awaitCall} first. */
    Thread startThread(Seat seat);
  }

  /** One thread's place. Guarded by the crew, but its thread may read {@link #scout} freely. */
  static final class Seat {
    private @Nullable Thread thread;
    private @Nullable Seat below;
    private boolean awake;
    private boolean scout;
    private boolean refused;
  }

  /** With a full heap, every attempt to allocate stops all threads for several collections. */
  private static final long SHORTAGE_NANOS = 1_000_000_000;

  private final Host host;
  private final int maxSpares;
  private final long keepAliveNanos;

  private int size;
  private int callers;
  private int announced;
  private int stalled;
  private int awake;
  private int scouts;
  private long sparesCalled;
  private boolean closing;

  /** A stack, so that the threads which are not needed stay asleep and expire. */
  private @Nullable Seat sleepers;

  /** Written under the lock. */
  private volatile boolean wanted = true;

  /** Written under the lock: how many more threads may be awake, which can be negative. */
  private volatile int room;

  /** Written under the lock: no thread is awake, and the last attempt to start one failed. */
  private volatile boolean stranded;

  /** Written by any thread that runs out of memory. Until then, no more work is handed out. */
  private volatile long shortUntil = System.nanoTime() - SHORTAGE_NANOS;

  Crew(Host host, int size, int maxSpares, long keepAliveNanos) {
    this.host = host;
    this.size = size;
    this.room = size;
    this.maxSpares = maxSpares;
    this.keepAliveNanos = keepAliveNanos;
  }

  /** Call after publishing a job. */
  void signal() {
    if (wanted) {
      wake(1);
    }
  }

  boolean isWanted() {
    return wanted;
  }

  void noteShortage() {
    shortUntil = System.nanoTime() + SHORTAGE_NANOS;
  }

  boolean isShort(long now) {
    return now - shortUntil < 0;
  }

  boolean isStranded() {
    return stranded;
  }

  int room() {
    return room;
  }

  /** A thread has a job to run. */
  void foundWork(Seat seat) {
    if (seat.scout) {
      synchronized (this) {
        seat.scout = false;
        scouts--;
        update();
      }
      if (room > 0 && host.hasWork()) {
        wake(2);
      }
    }
  }

  /** A thread stops looking for work. It must call {@link #awaitCall} next. */
  void rest(Seat seat) {
    synchronized (this) {
      scouts -= seat.scout ? 1 : 0;
      awake--;
      seat.scout = false;
      seat.awake = false;
      seat.below = sleepers;
      sleepers = seat;
      update();
    }
    recheck();
  }

  /** Sleeps until the thread is needed. Returns false if it should end instead. */
  boolean awaitCall(Seat seat) {
    long deadline = System.nanoTime() + keepAliveNanos;
    while (true) {
      long left = deadline - System.nanoTime();
      synchronized (this) {
        if (seat.awake) {
          return true;
        }
        if (left <= 0 || closing || seat.refused) {
          unlink(seat);
          return false;
        }
      }
      Thread.interrupted();
      LockSupport.parkNanos(this, left);
    }
  }

  void addCallers(int change) {
    synchronized (this) {
      callers += change;
      update();
    }
    if (change < 0) {
      recheck();
    }
  }

  /** Counts threads into and out of {@code Tine.blocking}. */
  void addBlocked(int change) {
    synchronized (this) {
      announced += change;
      update();
    }
    recheck();
  }

  /** Takes the watcher's count of threads that are blocked without having said so. */
  void setStalled(int count) {
    synchronized (this) {
      stalled = count;
      update();
    }
    recheck();
  }

  void resize(int newSize) {
    synchronized (this) {
      size = newSize;
      update();
    }
    recheck();
  }

  /** From now on, threads end when they run out of work. */
  synchronized void close() {
    closing = true;
    for (Seat seat = sleepers; seat != null; seat = seat.below) {
      LockSupport.unpark(seat.thread);
    }
    notifyAll();
  }

  /** Whether no thread is working and no job waits. */
  synchronized boolean isQuiet() {
    return awake == 0 && callers == 0 && !host.hasWork();
  }

  synchronized boolean hasEnded() {
    return closing && isQuiet();
  }

  synchronized boolean awaitEnd(long nanos) throws InterruptedException {
    long deadline = System.nanoTime() + nanos;
    for (long left = nanos; !hasEnded(); left = deadline - System.nanoTime()) {
      if (left <= 0) {
        return false;
      }
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    return true;
  }

  synchronized int spares() {
    return Math.max(0, awake - regulars());
  }

  synchronized long sparesCalled() {
    return sparesCalled;
  }

  /** However many callers there are, a pool of two or more keeps a thread for its queue. */
  private int regulars() {
    return size - Math.min(callers, Math.max(1, size - 1));
  }

  private void update() {
    room = regulars() + Math.min(maxSpares, announced + stalled) - awake;
    wanted = room > 0 && scouts == 0;
    if (closing) {
      notifyAll();
    }
  }

  /** Wakes a thread if there is room for one, and work. */
  void recheck() {
    try {
      if (wanted && host.hasWork()) {
        wake(1);
      }
    } catch (StackOverflowError leftToTheWatcher) {
      // The counts have changed, so the caller must go on as if nothing had happened.
    }
  }

  private synchronized void wake(int most) {
    try {
      while (room > 0 && scouts < most && (sleepers != null || mayStartThread())) {
        wakeOne();
      }
    } catch (OutOfMemoryError noThread) {
      // The owner of each job can run it, so the caller's work must not fail for this.
      stranded = awake == 0;
      noteShortage();
    }
  }

  private boolean mayStartThread() {
    return (awake == 0 && callers == 0) || !isShort(System.nanoTime());
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // The lock is held.
  private void wakeOne() {
    boolean isSpare = awake >= regulars();
    Seat seat = sleepers;
    if (seat != null) {
      LockSupport.unpark(seat.thread);
      sleepers = seat.below;
    } else {
      seat = new Seat();
      seat.refused = true;
      seat.thread = host.startThread(seat);
      seat.refused = false;
    }
    seat.awake = true;
    seat.scout = true;
    awake++;
    scouts++;
    room = room - 1;
    wanted = false;
    stranded = false;
    sparesCalled += isSpare ? 1 : 0;
  }

  private void unlink(Seat seat) {
    if (sleepers == seat) {
      sleepers = seat.below;
    }
    for (Seat above = sleepers; above != null; above = above.below) {
      if (above.below == seat) {
        above.below = seat.below;
      }
    }
  }
}
