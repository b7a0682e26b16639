package dev.tine.runtime.scheduler;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.tine.runtime.Task;
import java.util.concurrent.Callable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** What one thread must see of another's: a result, a failure and a cancellation. */
public final class PublishingStress {
  /** Nothing is offered to it, so it starts no thread. */
  private static final Scheduler POOL = new Scheduler(1);

  private PublishingStress() {}

  private static Worker worker() {
    return new Worker(POOL, Thread.currentThread(), new Counters(0));
  }

  private static void run(Job job) {
    Worker worker = worker();
    job.run(worker, worker.deque);
  }

  private static Spawned<Integer> task(Callable<Integer> work) {
    return (Spawned<Integer>) Spawned.prepare(POOL, work);
  }

  /** Returns the result, 0 if there is none yet, -1 if it is missing and -2 for a failure. */
  private static int peek(Task<Integer> task) {
    try {
      Integer value = task.isDone() ? task.join() : Integer.valueOf(0);
      return value == null ? -1 : value;
    } catch (IllegalStateException failure) {
      return -2;
    }
  }

  @JCStressTest
  @Outcome(id = "0, .", expect = ACCEPTABLE, desc = "Not done yet.")
  @Outcome(id = "7, 1", expect = ACCEPTABLE, desc = "The result and the task's write were seen.")
  @Outcome(expect = FORBIDDEN, desc = "Done, but the result or the write is missing.")
  @State
  public static class AResultComesWithItsWrites {
    private final Spawned<Integer> task = task(this::work);
    private int written;

    private int work() {
      written = 1;
      return 7;
    }

    @Actor
    public void runner() {
      run(task);
    }

    @Actor
    public void joiner(II_Result result) {
      result.r1 = peek(task);
      result.r2 = written;
    }
  }

  @JCStressTest
  @Outcome(id = "0, .", expect = ACCEPTABLE, desc = "Not done yet.")
  @Outcome(id = "-2, 1", expect = ACCEPTABLE, desc = "The failure and the task's write were seen.")
  @Outcome(expect = FORBIDDEN, desc = "Done, but the failure or the write is missing.")
  @State
  public static class AFailureComesWithItsWrites {
    private final IllegalStateException failure = new IllegalStateException();
    private final Spawned<Integer> task = task(this::work);
    private int written;

    private int work() {
      written = 1;
      throw failure;
    }

    @Actor
    public void runner() {
      run(task);
    }

    @Actor
    public void joiner(II_Result result) {
      result.r1 = peek(task);
      result.r2 = written;
    }
  }

  /** A store followed by a load, which even x86 reorders unless there is a fence between. */
  @JCStressTest
  @Outcome(id = "true, .*", expect = ACCEPTABLE, desc = "The worker saw the alert and stopped.")
  @Outcome(id = "false, true", expect = ACCEPTABLE, desc = "Its next call will see the alert.")
  @Outcome(expect = FORBIDDEN, desc = "The worker wiped out the canceller's request.")
  @State
  public static class ClearingAskLosesNoCancel {
    private final Worker worker = worker();

    public ClearingAskLosesNoCancel() {
      PlainJob scope = new PlainJob(0);
      scope.unwanted = true;
      worker.scope = scope;
      worker.ask = true;
    }

    @Actor
    public void owner(ZZ_Result result) {
      try {
        worker.decline();
      } catch (Cancelled signal) {
        result.r1 = true;
      }
    }

    @Actor
    public void canceller() {
      worker.alert();
    }

    @Arbiter
    public void asked(ZZ_Result result) {
      result.r2 = worker.ask;
    }
  }
}
