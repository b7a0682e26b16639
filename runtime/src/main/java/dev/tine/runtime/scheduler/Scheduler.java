package dev.tine.runtime.scheduler;

import dev.tine.runtime.BlockingCall;
import dev.tine.runtime.Stats;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of one pool, and the ways into and out of it. */
public final class Scheduler {
  private static final AtomicInteger POOLS = new AtomicInteger();
  private static volatile @Nullable Scheduler common;

  static {
    // A class cannot be loaded with a full heap or stack, when these are needed most.
    for (Class<?> type :
        List.of(
            Cancelled.class,
            Join.class,
            Slice.class,
            Calls.class,
            Events.class,
            OutOfMemoryError.class)) {
      try {
        MethodHandles.lookup().ensureInitialized(type);
      } catch (IllegalAccessException impossible) {
        throw new LinkageError(type.getName(), impossible);
      }
    }
  }

  final String name;
  final Roster roster = new Roster();
  final Inbox inbox = new Inbox(Settings.maxQueued());
  final Watcher watcher = new Watcher(this);
  final Crew crew;

  /** Written by {@link #resize}, under this object's lock. */
  private volatile int workers;

  /** Set once, by {@link #stop}. */
  volatile boolean stopped;

  private final class Threads implements Crew.Host {
    @Override
    public boolean hasWork() {
      VarHandle.fullFence();
      for (Worker worker : roster.places()) {
        if (worker != null && worker.deque.size() > 0) {
          return true;
        }
      }
      return inbox.size() > 0;
    }

    @Override
    public Thread startThread(Crew.Seat seat) {
      return Daemon.start(Scheduler.this, seat);
    }
  }

  /** Makes a private pool, which has no thread yet. */
  public Scheduler(int workers) {
    this(workers, Integer.toString(POOLS.incrementAndGet()));
  }

  private Scheduler(int workers, String label) {
    this.workers = Settings.checkWorkers(workers);
    this.name = "tine-".concat(label);
    this.crew = new Crew(new Threads(), workers, Settings.maxSpares(), Settings.KEEP_ALIVE_NANOS);
    Stacks.size(); // A bad value must fail here, and not in the middle of a fork.
  }

  /** Returns the common pool. A bad setting is thrown at each use, as itself. */
  public static Scheduler common() {
    Scheduler made = common;
    if (made == null) {
      synchronized (Scheduler.class) {
        made = common;
        if (made == null) {
          common = made = new Scheduler(Settings.commonWorkers(), "common");
        }
      }
    }
    return made;
  }

  /** Returns the pool that this thread is working in, else the common one. */
  public static Scheduler current() {
    return Current.worker().scheduler;
  }

  /** Returns this thread's id in the current pool, or 0 if that does not own it. */
  public static int workerId() {
    return Current.worker().counters.id;
  }

  /** Makes a call during which another thread may take this one's place. */
  public static <T extends @Nullable Object, X extends Exception> T blocking(
      BlockingCall<T, X> call) throws X {
    Worker worker = Current.peek();
    if (worker == null || worker.attachments == 0 || worker.excused) {
      return call.call();
    }
    Stacks.reserve();
    Object event = Events.beginBlocking();
    worker.scheduler.crew.addBlocked(1);
    worker.excused = true;
    try {
      return call.call();
    } finally {
      worker.excused = false;
      worker.scheduler.crew.addBlocked(-1);
      Events.endBlocking(event);
    }
  }

  /** Returns the pool's size. */
  public int workers() {
    return workers;
  }

  /** Changes the pool's size. */
  public synchronized void resize(int newWorkers) {
    workers = Settings.checkWorkers(newWorkers);
    crew.resize(newWorkers);
    if (!crew.isQuiet()) {
      watcher.ensureBeating();
    }
  }

  /** Runs work on this thread, as one of this pool's workers. */
  public <T extends @Nullable Object> T call(Supplier<T> work) {
    Worker outer = Current.peek();
    if (outer != null && outer.scheduler == this) {
      return work.get();
    }
    Worker guest = new Worker(this, Thread.currentThread(), new Counters(0));
    guest.scope = new Visit(this, guest, outer != null ? outer.scope : null);
    attach(guest);
    try {
      // Checked once this thread is counted, so that a close either refuses it or waits for it.
      inbox.checkOpen();
      Current.set(guest);
      if (guest.scope.parent != null) {
        watcher.ensureBeating(); // It passes on a cancellation of the outer work.
      }
      return work.get();
    } catch (Cancelled signal) {
      if (!stopped) {
        throw signal;
      }
      throw new CancellationException("the pool was stopped by shutdownNow");
    } finally {
      Current.set(outer);
      detach(guest);
      roster.remove(guest);
      Reference.reachabilityFence(outer);
    }
  }

  /** Whether this thread is doing some of the pool's work. */
  public boolean isCurrent() {
    Worker worker = Current.peek();
    return worker != null && worker.scheduler == this;
  }

  /** Refuses new work from outside. */
  public void shutdown() {
    inbox.close();
    crew.close();
    watcher.dismiss();
  }

  /** Cancels all work, and returns the tasks that were waiting in the inbox. */
  public List<Runnable> stop() {
    inbox.close();
    List<Runnable> waiting = new ArrayList<>();
    for (Spawned<?> task = inbox.poll(); task != null; task = inbox.poll()) {
      Runnable command = task.command();
      if (task.cancel(false)) {
        waiting.add(command);
      }
    }
    stopped = true;
    alertAll();
    for (Worker worker : roster.places()) {
      if (worker != null && worker.counters.id != 0) {
        worker.thread.interrupt();
      }
    }
    shutdown();
    return waiting;
  }

  /** Whether new work is refused. */
  public boolean isShutdown() {
    return inbox.isClosed();
  }

  /** Waits until the pool is shut down and all of its work has ended. */
  public boolean awaitTermination(long nanos) throws InterruptedException {
    return crew.awaitEnd(nanos);
  }

  /** Whether the pool is shut down and all of its work has ended. */
  public boolean isTerminated() {
    return crew.hasEnded();
  }

  /** Returns the counts so far. */
  public Stats stats() {
    return new Stats(workers, crew.spares(), crew.sparesCalled(), inbox.size(), roster.stats());
  }

  /** Whether {@link #signal} has anything to do. */
  boolean needsSignal() {
    return crew.isWanted() || !watcher.isBeating();
  }

  /** Call after publishing a job. */
  void signal() {
    crew.signal();
    watcher.ensureBeating();
  }

  void alertAll() {
    for (Worker worker : roster.places()) {
      if (worker != null) {
        worker.alert();
      }
    }
  }

  /** Shows a worker to the watcher, in case the call that it begins turns out long. */
  void notice(Worker worker) {
    if (workers > 1) {
      worker.listed = true;
      roster.add(worker);
      watcher.ensureBeating();
    }
  }

  /** Counts a worker among those that work, and lets thieves find it. */
  void attach(Worker worker) {
    int before = worker.attachments;
    if (before == 0) {
      Stacks.reserve();
      crew.addCallers(1);
    }
    worker.attachments = before + 1;
    if (before == 0) {
      try {
        roster.add(worker);
      } catch (OutOfMemoryError | StackOverflowError failure) {
        detach(worker);
        throw failure;
      }
    }
  }

  void detach(Worker worker) {
    int left = worker.attachments - 1;
    if (left == 0) {
      handOver(worker);
      worker.classInit.forget();
    }
    worker.attachments = left;
    if (left == 0) {
      crew.addCallers(-1);
      if (!watcher.isBeating()) {
        roster.remove(worker);
      }
    }
  }

  /** Moves the tasks that a worker leaves behind to the inbox. */
  void handOver(Worker worker) {
    while (worker.deque.trim() instanceof Spawned<?> task) {
      if (worker.deque.pop(task, 0) == 0) {
        inbox.add(task);
      }
    }
    worker.deque.shrink();
  }
}
