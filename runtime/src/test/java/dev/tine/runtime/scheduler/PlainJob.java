package dev.tine.runtime.scheduler;

/** A job that does nothing, for tests of who gets it. */
final class PlainJob extends Job {
  /** Neither final nor volatile, so only the deque can publish it. */
  int payload;

  volatile boolean unwanted;

  PlainJob(int payload) {
    this.payload = payload;
  }

  /** Takes the oldest job as a thief does, and returns its payload, or 0 if it got none. */
  static int stealFrom(WorkDeque deque) {
    Job job = deque.oldest();
    return job != null && deque.steal(job) ? ((PlainJob) job).payload : 0;
  }

  /** Takes the newest job as its owner does, and returns its payload, or 0 if it got none. */
  static int popFrom(WorkDeque deque) {
    Job job = deque.trim();
    return job != null && deque.takeBack(job) ? ((PlainJob) job).payload : 0;
  }

  /** Pops all that is left, and returns the sum of the payloads. */
  static int drain(WorkDeque deque) {
    int sum = 0;
    for (int payload = popFrom(deque); payload != 0; payload = popFrom(deque)) {
      sum += payload;
    }
    return sum;
  }

  /** Makes a deque whose positions wrap around after its first job. */
  static WorkDeque dequeOf(int... payloads) {
    WorkDeque deque = new WorkDeque(Integer.MAX_VALUE);
    for (int payload : payloads) {
      deque.push(new PlainJob(payload));
    }
    return deque;
  }

  @Override
  boolean mustStop() {
    return unwanted;
  }
}
