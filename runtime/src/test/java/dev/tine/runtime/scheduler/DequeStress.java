package dev.tine.runtime.scheduler;

import static dev.tine.runtime.scheduler.PlainJob.dequeOf;
import static dev.tine.runtime.scheduler.PlainJob.drain;
import static dev.tine.runtime.scheduler.PlainJob.popFrom;
import static dev.tine.runtime.scheduler.PlainJob.stealFrom;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.stream.IntStream;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.II_Result;

/** Races on one deque, on real cores. Each has two actors, so that two cores are enough. */
public final class DequeStress {
  private DequeStress() {}

  @JCStressTest
  @Outcome(id = "1, 0, 0", expect = ACCEPTABLE, desc = "The owner won.")
  @Outcome(id = "0, 1, 0", expect = ACCEPTABLE, desc = "The thief won.")
  @Outcome(expect = FORBIDDEN, desc = "The job was lost or taken twice, or the ends crossed.")
  @State
  public static class TheLastJobHasOneWinner {
    private final WorkDeque deque = dequeOf(1);

    @Actor
    public void owner(III_Result result) {
      result.r1 = popFrom(deque);
    }

    @Actor
    public void thief(III_Result result) {
      result.r2 = stealFrom(deque);
    }

    @Arbiter
    public void size(III_Result result) {
      result.r3 = deque.size();
    }
  }

  @JCStressTest
  @Outcome(
      id = {"1, 10, 100", "10, 1, 100"},
      expect = ACCEPTABLE,
      desc = "They took the two oldest.")
  @Outcome(
      id = {"1, 0, 110", "0, 1, 110"},
      expect = ACCEPTABLE,
      desc = "Both went for the oldest.")
  @Outcome(expect = FORBIDDEN, desc = "A job was lost, taken twice or taken out of turn.")
  @State
  public static class TwoThievesTakeDifferentJobs {
    private final WorkDeque deque = dequeOf(1, 10, 100);

    @Actor
    public void one(III_Result result) {
      result.r1 = stealFrom(deque);
    }

    @Actor
    public void other(III_Result result) {
      result.r2 = stealFrom(deque);
    }

    @Arbiter
    public void left(III_Result result) {
      result.r3 = drain(deque);
    }
  }

  @JCStressTest
  @Outcome(id = "7, 0", expect = ACCEPTABLE, desc = "The thief got the whole job.")
  @Outcome(id = "0, 7", expect = ACCEPTABLE, desc = "The thief came too soon.")
  @Outcome(expect = FORBIDDEN, desc = "The thief got a job that was half made.")
  @State
  public static class AThiefSeesAWholeJob {
    private final WorkDeque deque = dequeOf();

    @Actor
    public void owner() {
      deque.push(new PlainJob(7));
    }

    @Actor
    public void thief(II_Result result) {
      result.r1 = stealFrom(deque);
    }

    @Arbiter
    public void left(II_Result result) {
      result.r2 = drain(deque);
    }
  }

  @JCStressTest
  @Outcome(id = "1, 1063", expect = ACCEPTABLE, desc = "The oldest was stolen, and the rest kept.")
  @Outcome(expect = FORBIDDEN, desc = "Growing or reusing the slot lost or doubled a job.")
  @State
  public static class AFullDequeGrowsDuringASteal {
    private static final int[] FULL = IntStream.generate(() -> 1).limit(64).toArray();

    private final WorkDeque deque = dequeOf(FULL);

    @Actor
    public void owner() {
      deque.push(new PlainJob(1000));
    }

    @Actor
    public void thief(II_Result result) {
      result.r1 = stealFrom(deque);
    }

    @Arbiter
    public void left(II_Result result) {
      result.r2 = drain(deque);
    }
  }
}
