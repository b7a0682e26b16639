package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A join whose thief needs the joiner's lock says so with both stacks, and does not freeze. */
@Promise
final class DeadlockReportTest {
  private static final Logger LOG = Logger.getLogger("dev.tine");

  private final List<String> logged = new CopyOnWriteArrayList<>();

  @BeforeEach
  void captureTheLog() {
    LOG.setFilter(record -> !logged.add(record.getMessage()));
  }

  @AfterEach
  void releaseTheLog() {
    LOG.setFilter(null);
  }

  @Test
  void aMonitorIsReportedWithBothStacks() {
    Error report = assertThrows(Error.class, this::holdTheMonitor);

    assertThat(report).hasMessageThat().contains("can never end");
    assertThat(report).hasMessageThat().contains("DeadlockReportTest.holdTheMonitor(");
    assertThat(report).hasMessageThat().contains("DeadlockReportTest.wantTheMonitor(");
    assertThat(logged).contains(report.getMessage());
  }

  @Test
  void aLockThatASpawnedTaskNeedsIsReportedToo() {
    ReentrantLock lock = new ReentrantLock();
    try (Pool pool = new Pool(2)) {
      lock.lock();
      try {
        Task<Void> task = pool.call(() -> Tine.spawn(lock::lock));
        Work.spinUntil(lock::hasQueuedThreads);

        assertThat(assertThrows(Error.class, () -> pool.call(task::join)))
            .hasMessageThat()
            .contains("ReentrantLock");
      } finally {
        lock.unlock();
      }
    }
  }

  private void holdTheMonitor() {
    try (Pool pool = new Pool(2)) {
      synchronized (this) {
        Overlap.in(pool, () -> {}, this::wantTheMonitor);
      }
    }
  }

  private synchronized void wantTheMonitor() {}
}
