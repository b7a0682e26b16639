package dev.tine.runtime.scheduler;

import dev.tine.runtime.scratch.Nesting;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * One thread's state in one pool. Only that thread writes a field unless its comment says
 * otherwise; other threads read plain fields only as hints.
 */
public final class Worker extends Padded {
  /** What a look at the stack costs, in forks. */
  private static final int WALK_FORKS = 4;

  /** Whether the next annotated call should consult {@link #fork}. Any thread may set it. */
  public boolean ask;

  /** Whether no annotated call or loop encloses the running code. */
  public boolean outside;

  final Scheduler scheduler;
  final Thread thread;
  final WorkDeque deque;
  final Pace pace;
  final Counters counters;

  /** The other of a pair: the token of a real worker, or the real worker of a token. */
  private final Worker twin;

  private final boolean isToken;

  /** The most tapes and jobs that may be open, which bounds what we add to the stack. */
  final int depthLimit;

  int depth;

  /** The job being run, if any. */
  @Nullable Job scope;

  /** The innermost open tape that has offered slices. */
  @Nullable Tape sharing;

  /** Set by a canceller, and cleared by this worker: the scope may have to stop. */
  private volatile boolean alert;

  /** Counted up by the watcher. */
  volatile int beat;

  /** Whether the watcher knows of this worker. It clears this, to learn if the worker is in use. */
  volatile boolean listed;

  /** The place in the roster, or -1. Guarded by the roster. */
  int place = -1;

  /** How many reasons this thread has to count as one of the pool's working threads. */
  volatile int attachments;

  /** Whether the thread is between jobs, at a join or in {@code Tine.blocking}. */
  volatile boolean excused;

  /** For how many beats the thread has been seen blocked. Only the watcher uses it. */
  int blockedBeats;

  /** Whether the outermost call has begun to share. No class initialiser encloses it then. */
  boolean engaged;

  /** Whether ordinary code, which may be a class initialiser, has called in since the last look. */
  private boolean unchecked;

  @Nullable History history;
  private long engagedAt;
  private long savedNanos;

  final ClassInit classInit;
  final Nesting nesting;

  Worker(Scheduler scheduler, Thread thread, Counters counters) {
    this.scheduler = scheduler;
    this.thread = thread;
    this.counters = counters;
    this.deque = new WorkDeque(Settings.firstPosition);
    this.pace = new Pace();
    this.classInit = new ClassInit();
    this.nesting = new Nesting();
    this.depthLimit = thread instanceof PoolThread ? Settings.POOL_DEPTH : Settings.CALLER_DEPTH;
    this.outside = true;
    this.isToken = false;
    this.twin = new Worker(this);
  }

  private Worker(Worker real) {
    this.scheduler = real.scheduler;
    this.thread = real.thread;
    this.counters = real.counters;
    this.deque = real.deque;
    this.pace = real.pace;
    this.classInit = real.classInit;
    this.nesting = real.nesting;
    this.depthLimit = 0;
    this.isToken = true;
    this.twin = real;
  }

  /** Returns this thread's worker, for a call from ordinary code. */
  public static Worker entering() {
    Worker worker = Current.worker();
    worker.unchecked = true;
    return worker;
  }

  /** Begins an outermost call. */
  public void enter(History method) {
    if (history != method) {
      history = method;
    }
    if (!listed) {
      scheduler.notice(this);
    }
    if (method.isInCredit()) {
      ask = true;
    }
    outside = false;
  }

  /** Ends an outermost call. */
  public void leave() {
    outside = true;
    if (engaged) {
      disengage();
    }
  }

  /** Throws if the work is cancelled, and else says whether to go to the forking version. */
  public boolean fork() {
    if (depth < depthLimit
        && !alert
        && scheduler.workers() > 1
        && (!engaged || (pace.isKeen(deque.size(), beat) && pace.canAfford()))
        && (!unchecked || mayShare())) {
      return true;
    }
    decline();
    return false;
  }

  /** Throws if the work is cancelled. */
  public void poll() {
    if (isToken) {
      decline();
    } else if (alert) {
      alert = false;
      if (scope != null && scope.mustStop()) {
        alert();
        throw Cancelled.SIGNAL;
      }
    }
  }

  /** Returns the worker for calls below a threshold, which only a cancellation asks. */
  public Worker serial() {
    return isToken ? this : twin;
  }

  /** Starts a tape for one group. */
  public Calls calls() {
    return new Calls(this);
  }

  /** Turns down a request to fork. */
  void decline() {
    ask = false;
    VarHandle.fullFence();
    (isToken ? twin : this).poll();
  }

  /** Any thread: makes this worker check whether its scope must stop. */
  void alert() {
    alert = true;
    ask = true;
    twin.ask = true;
  }

  /** After a join: asks for forks again if the deque could use some. */
  void renew() {
    if (pace.isKeen(deque.size(), beat)) {
      ask = true;
    }
  }

  /** Puts a job where thieves can take it, and makes sure that one will look. */
  void offer(Job job) {
    deque.push(job);
    counters.forks++;
    VarHandle.fullFence();
    scheduler.signal();
    Job awaited = scope;
    if (awaited != null && awaited.helpWanted) {
      awaited.helpWanted = false;
      awaited.wakeWaiters();
    }
  }

  /** Claims a job from a deque, or from none, and runs it. Returns false if another thread won. */
  boolean run(Job job, @Nullable WorkDeque from) {
    Job outerScope = scope;
    int outerDepth = depth;
    boolean wasOutside = outside;
    boolean wasEngaged = engaged;
    boolean wasUnchecked = unchecked;
    ClassLoader outerLoader = thread.getContextClassLoader();
    ClassLoader loader = job.loader;
    if (!(from == deque ? deque.takeBack(job) : from != null ? from.steal(job) : job.claim())) {
      return false;
    }
    try {
      try {
        scope = job;
        depth++;
        if (loader != outerLoader) {
          thread.setContextClassLoader(loader);
        }
        if (job.mustStop()) {
          throw Cancelled.SIGNAL;
        }
        job.compute(this);
      } catch (Throwable thrown) {
        job.failure = thrown;
      }
      scope = outerScope;
      depth = outerDepth;
      outside = wasOutside;
      engaged = wasEngaged;
      unchecked |= wasUnchecked;
      if (sharing != null) {
        unwind(outerDepth + 1);
      }
      job.finish(this);
    } finally {
      // Reached with no outcome only if finishing overflowed the stack or the heap.
      if (job.outcome == Job.PENDING) {
        job.outcome = Job.DONE;
      }
    }
    job.wakeWaiters();
    if (thread.getContextClassLoader() != outerLoader) {
      thread.setContextClassLoader(outerLoader);
    }
    if (outerScope != null && outerScope.mustStop()) {
      alert();
    }
    return true;
  }

  /** Prepares for a slice, whose owner has already looked for class initialisers. */
  void beginSlice(boolean stolen) {
    outside = false;
    engaged = true;
    if (stolen) {
      unchecked = false;
      ask = true;
      pace.startBurst();
    }
  }

  void gained(Slice slice, long waitedNanos) {
    if (slice.stolen) {
      savedNanos += slice.nanos - waitedNanos;
    }
  }

  /** Closes the tapes from a depth inwards: also those whose own close overflowed the stack. */
  void unwind(int fromDepth) {
    try {
      for (Tape tape = sharing; tape != null && tape.depth >= fromDepth; tape = sharing) {
        tape.abandon();
        sharing = tape.outer;
      }
    } catch (StackOverflowError leftToAnOuterTape) {
      // The failure that is already on its way out must not be replaced or suppressed.
    }
  }

  private boolean mayShare() {
    long began = engaged ? 0 : System.nanoTime();
    if (ClassInit.isRunning(engaged)) {
      return false;
    }
    if (engaged) {
      pace.charge(WALK_FORKS);
    } else {
      engagedAt = System.nanoTime();
      savedNanos = began - engagedAt;
      scheduler.attach(this);
      engaged = true;
      pace.startBurst();
    }
    unchecked = false;
    return true;
  }

  private void disengage() {
    unwind(depth);
    engaged = false;
    ask = alert;
    scheduler.detach(this);
    if (history != null) {
      history.book(System.nanoTime() - engagedAt, savedNanos);
    }
  }
}
