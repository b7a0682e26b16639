package dev.tine.runtime.scheduler;

import dev.tine.runtime.scratch.Nesting;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * One thread's state in one pool. Only that thread writes a field unless its comment says
 * otherwise; other threads read plain fields only as hints.
 */
public final class Worker extends Padded {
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

  /** Whether, past its limit, this worker passes whole groups to threads with larger stacks. */
  final boolean delegates;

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
  boolean unchecked;

  @Nullable History history;
  private long engagedAt;

  final ClassInit classInit;
  final Nesting nesting;
  final Thief thief;

  Worker(Scheduler scheduler, Thread thread, Counters counters) {
    this.scheduler = scheduler;
    this.thread = thread;
    this.counters = counters;
    this.deque = new WorkDeque(Settings.firstPosition);
    this.pace = new Pace();
    this.classInit = new ClassInit();
    this.nesting = new Nesting();
    this.thief = new Thief(this);
    this.delegates = !(thread instanceof PoolThread);
    this.depthLimit = delegates ? Stacks.callerDepth() : Stacks.POOL_DEPTH;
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
    this.thief = real.thief;
    this.delegates = false;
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
    if (method.isInCredit() && scheduler.workers() > 1) {
      ask = true;
    } else if (ask) {
      decline();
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
  @NotInlined
  public boolean fork() {
    if ((depth < depthLimit || mayDelegate())
        && !alert
        && scheduler.workers() > 1
        && (!engaged || pace.grant(deque.size()))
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
      // A class initialiser is left to finish. The watcher repeats the alert.
      if (scope != null
          && scope.mustStop()
          && !(unchecked && classInit.isRunningWithin(Job.class))) {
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

  /** Begins work that may be large, unless it is one of a long loop's short batches. */
  void dive(Slice slice) {
    if (!slice.isBrief) {
      pace.tick();
      pace.startDive(slice.call);
      ask = true;
    } else if (ask) {
      decline(); // Whole batches are on offer, which are much cheaper to share.
    }
  }

  /** Decides whether to go on forking, once the owner has reached a slice that it had offered. */
  void resume(Slice slice, boolean stolen) {
    boolean wantsMore = pace.reachLeaf(deque.size());
    if (stolen || slice.beat != beat) {
      dive(slice);
    } else if (wantsMore) {
      ask = true;
    } else if (deque.size() == 0) {
      // Calls next to short ones are mostly short too, and the way to long ones leads outwards.
      if (slice.isRipe(pace.tick(), deque)) {
        ask = true;
      } else if (ask) {
        decline();
      }
    }
  }

  /** Books time that a loop has wasted, as it would have been faster with no tape. */
  void noteFutile(long nanos) {
    pace.lost += nanos;
    if (history != null && !(scope instanceof Slice)) {
      history.addPatience(nanos);
    }
  }

  /** For a loop, out of which the volatile read keeps the JIT from hoisting the plain one. */
  public boolean isAskedNow() {
    return alert || ask;
  }

  /** Whether thieves could soon empty the deque. */
  boolean hasFewOffers() {
    return deque.size() < 2 * scheduler.workers();
  }

  /** Puts a job where thieves can take it, and makes sure that one will look. */
  @NotInlined
  void offer(Job job) {
    deque.push(job);
    counters.forks++;
    if (scheduler.needsSignal()) {
      long began = System.nanoTime();
      scheduler.signal();
      pace.lost += System.nanoTime() - began;
    }
    Job awaited = scope;
    if (awaited != null && awaited.helpWanted) {
      awaited.helpWanted = false;
      awaited.wakeWaiters();
    }
  }

  /** Closes the tapes from a depth inwards: also those whose own close overflowed the stack. */
  @NotInlined
  void unwind(int fromDepth) {
    try {
      for (Tape tape = sharing; tape != null && tape.depth >= fromDepth; tape = sharing) {
        tape.abandon();
        sharing = tape.outer;
        if (deque.size() == 0) {
          ask = true;
        }
      }
    } catch (StackOverflowError | OutOfMemoryError leftToAnOuterTape) {
      // The failure that is already on its way out must not be replaced or suppressed.
    }
  }

  private boolean mayDelegate() {
    return delegates
        && depth < depthLimit + Stacks.delegatingDepth(depthLimit)
        && deque.size() == 0;
  }

  private boolean mayShare() {
    long began = pace.tick();
    History method = history;
    if (!engaged && (method == null || !method.isWilling(began))) {
      return false;
    }
    boolean isInInitialiser = classInit.isRunning(engaged);
    long looking = pace.tick() - began;
    if (engaged) {
      pace.charge(looking);
    } else {
      engagedAt = began;
      pace.gained = 0;
      pace.lost = looking;
      if (isInInitialiser) {
        book();
      } else {
        pace.startCall();
        scheduler.attach(this);
        engaged = true;
      }
    }
    unchecked = isInInitialiser;
    return !isInInitialiser;
  }

  @NotInlined
  private void disengage() {
    unwind(depth);
    engaged = false;
    scheduler.detach(this);
    book();
  }

  private void book() {
    if (history != null) {
      history.book(engagedAt, pace);
    }
  }
}
