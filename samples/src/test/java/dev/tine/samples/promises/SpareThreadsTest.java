package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Spare threads take over from blocked workers, and leave afterwards. */
@Promise
final class SpareThreadsTest {
  private static final int TASKS = 6;

  enum Wait {
    SLEEP,
    PARK,
    MONITOR,
    /** Looks busy, as I/O does, so only {@code Tine.blocking} can tell. */
    ANNOUNCED
  }

  private final Object monitor = new Object();
  private final CountDownLatch allBegun = new CountDownLatch(TASKS);

  @ParameterizedTest
  @EnumSource
  void moreTasksThanWorkersCanWaitForEachOther(Wait wait) throws Exception {
    try (Pool pool = new Pool(2)) {
      List<Future<Boolean>> tasks = new ArrayList<>();
      synchronized (monitor) {
        for (int i = 0; i < TASKS; i++) {
          tasks.add(pool.submit(() -> waitForTheOthers(wait)));
        }
        allBegun.await();
      }
      for (Future<Boolean> task : tasks) {
        assertThat(task.get()).isTrue();
      }

      assertThat(pool.stats().spares()).isAtLeast(TASKS - 2);
      Work.spinUntil(() -> pool.stats().activeSpares() == 0);
    }
  }

  private boolean waitForTheOthers(Wait wait) throws InterruptedException {
    allBegun.countDown();
    switch (wait) {
      case SLEEP -> {
        while (allBegun.getCount() > 0) {
          Thread.sleep(30);
        }
      }
      case PARK -> allBegun.await();
      case MONITOR -> {
        synchronized (monitor) {
          return allBegun.getCount() == 0;
        }
      }
      case ANNOUNCED -> {
        return Tine.blocking(() -> Work.spinUntil(() -> allBegun.getCount() == 0, 50_000));
      }
    }
    return allBegun.getCount() == 0;
  }
}
