package dev.tine.runtime.scheduler;

import static dev.tine.runtime.scheduler.PlainJob.dequeOf;
import static dev.tine.runtime.scheduler.PlainJob.drain;
import static dev.tine.runtime.scheduler.PlainJob.popFrom;
import static dev.tine.runtime.scheduler.PlainJob.stealFrom;

import org.junit.jupiter.api.Test;

/** Each job is one digit of a sum, so a job that is lost or taken twice shows in the total. */
final class DequeModel {
  @Test
  void pushPopAndTwoThievesTakeEachJobOnce() {
    Checker.check(() -> {
      WorkDeque deque = dequeOf(1);
      int[] taken = new int[3];
      Checker.race(
          () -> {
            deque.push(new PlainJob(10));
            taken[0] += popFrom(deque);
            taken[0] += popFrom(deque);
            deque.push(new PlainJob(100));
          },
          () -> taken[1] = stealFrom(deque) + stealFrom(deque),
          () -> taken[2] = stealFrom(deque));

      requireEachOnce(deque, taken, 111);
    });
  }

  @Test
  void aJobThatIsClaimedInTheMiddleIsSkippedFromBothEnds() {
    Checker.check(() -> {
      WorkDeque deque = dequeOf(1);
      PlainJob middle = new PlainJob(10);
      deque.push(middle);
      deque.push(new PlainJob(100));
      int[] taken = new int[3];
      Checker.race(
          () -> taken[0] = popFrom(deque) + popFrom(deque),
          () -> taken[1] = stealFrom(deque) + stealFrom(deque),
          () -> taken[2] = middle.claim() ? middle.payload : 0);

      requireEachOnce(deque, taken, 111);
    });
  }

  private static void requireEachOnce(WorkDeque deque, int[] taken, int total) {
    int left = drain(deque);
    Checker.require(taken[0] + taken[1] + taken[2] + left == total, "each job is taken once");
    Checker.require(deque.size() == 0, "the ends meet");
    deque.push(new PlainJob(1));
    Checker.require(stealFrom(deque) == 1, "the next job can be stolen");
  }
}
