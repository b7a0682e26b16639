package dev.tine.runtime.scheduler;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/**
 * The real crew, with a counter for its jobs and no watcher to make up for a lost wake-up. A thread
 * ends as soon as it would sleep, so a job that is left when all have ended was never announced.
 */
final class WakeUpModel {
  private static final class TinyPool implements Crew.Host {
    final Crew crew = new Crew(this, /* size= */ 1, /* maxSpares= */ 1, /* keepAliveNanos= */ 0);

    private final AtomicInteger jobs = new AtomicInteger();

    /** Guarded by the crew. */
    private final List<Thread> threads = new ArrayList<>();

    @Override
    public boolean hasWork() {
      return jobs.get() > 0;
    }

    @Override
    public Thread startThread(Crew.Seat seat) {
      Thread thread = Checker.start(() -> live(seat));
      threads.add(thread);
      return thread;
    }

    void publish() {
      jobs.incrementAndGet();
      crew.signal();
    }

    void requireThatAllJobsRun() {
      for (int i = 0; thread(i) != null; i++) {
        Checker.join(thread(i));
      }
      Checker.require(!hasWork(), "every job was run");
      Checker.require(crew.room() == 1, "nobody is counted as awake");
    }

    private Thread thread(int index) {
      synchronized (crew) {
        return index < threads.size() ? threads.get(index) : null;
      }
    }

    private void live(Crew.Seat seat) {
      while (crew.awaitCall(seat)) {
        while (jobs.getAndSet(0) > 0) {
          crew.foundWork(seat);
        }
        crew.rest(seat);
      }
    }
  }

  @Test
  void aJobThatArrivesAsTheLastThreadGoesToSleepIsRun() {
    Checker.check(() -> {
      TinyPool pool = new TinyPool();
      pool.publish();
      pool.publish();

      pool.requireThatAllJobsRun();
    });
  }

  @Test
  void aJobThatArrivesAsACallerLeavesIsRun() {
    Checker.check(() -> {
      TinyPool pool = new TinyPool();
      pool.crew.addCallers(1);
      Checker.race(pool::publish, () -> pool.crew.addCallers(-1));

      pool.requireThatAllJobsRun();
    });
  }

  @Test
  void aJobThatArrivesAsTheOnlyWorkerBlocksIsRun() {
    Checker.check(() -> {
      TinyPool pool = new TinyPool();
      pool.crew.addCallers(1);
      Checker.race(pool::publish, () -> pool.crew.addBlocked(1));

      pool.requireThatAllJobsRun();
    });
  }
}
