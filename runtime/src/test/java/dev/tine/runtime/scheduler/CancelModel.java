package dev.tine.runtime.scheduler;

import dev.tine.runtime.Task;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RunnableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One task, a thread that runs it, one that cancels it and one that joins it. */
final class CancelModel {
  private static final int RESULT = 42;
  private static final int CANCELLED = -1;

  private static final class Race {
    private final Scheduler scheduler = new Scheduler(1);
    private final RunnableFuture<Integer> task = Spawned.prepare(scheduler, this::work);

    private volatile boolean cancelled;
    private int runs;
    private int joined;
    private boolean ranOnUninterrupted;
    private boolean interruptLeaked;

    private int work() {
      runs++;
      ranOnUninterrupted = cancelled && !Thread.currentThread().isInterrupted();
      return RESULT;
    }

    void run() {
      Worker worker = new Worker(scheduler, Thread.currentThread(), new Counters(0));
      ((Job) task).run(worker, worker.deque);
      interruptLeaked = Thread.interrupted();
    }

    void cancel() {
      cancelled = task.cancel(true);
    }

    void join() {
      try {
        joined = ((Task<Integer>) task).join();
      } catch (CancellationException expected) {
        joined = CANCELLED;
      }
    }
  }

  /** The first pool reads the JVM's flags from a file, which Lincheck forbids within a scenario. */
  @BeforeAll
  static void readTheFlags() {
    Stacks.size();
  }

  @Test
  void aJoinThrowsExactlyWhenTheCancelSucceeded() {
    Checker.check(() -> {
      Race race = new Race();
      Checker.race(race::join, race::run, race::cancel);

      Checker.require(race.joined == (race.cancelled ? CANCELLED : RESULT), "all three agree");
      Checker.require(race.task.isCancelled() == race.cancelled, "the outcome stays");
      Checker.require(race.runs == 1 || race.cancelled, "a task that is not cancelled runs");
    });
  }

  @Test
  void aCancelsInterruptReachesTheTaskAndNothingElse() {
    Checker.check(() -> {
      Race race = new Race();
      Checker.race(race::cancel, race::run);

      Checker.require(!race.ranOnUninterrupted, "a task that runs on is interrupted");
      Checker.require(!race.interruptLeaked, "the interrupt ends with the task");
    });
  }
}
