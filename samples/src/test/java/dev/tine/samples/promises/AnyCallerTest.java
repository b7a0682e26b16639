package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

/** An annotated method works from any thread, under a lock, and in a class initialiser. */
@Promise
final class AnyCallerTest {
  private static final Set<Thread> INITIALISERS = ConcurrentHashMap.newKeySet();

  @Test
  @EnabledForJreRange(minVersion = 21)
  void manyVirtualThreadsMayCall() throws Exception {
    callFromEach(
        (ExecutorService)
            Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null));
  }

  @Test
  void manyThreadsOfAnotherPoolMayCall() throws Exception {
    callFromEach(Executors.newFixedThreadPool(16));
    callFromEach(Executors.newWorkStealingPool(4));
    callFromEach(new Pool(4));
  }

  @Test
  void aCallerMayHoldALockThatItsTasksDoNotTake() {
    Object lock = new Object();
    boolean[] held = new boolean[2];
    synchronized (lock) {
      Overlap.run(() -> held[0] = Thread.holdsLock(lock), () -> held[1] = Thread.holdsLock(lock));
    }

    assertThat(held).asList().containsExactly(true, false).inOrder();
  }

  @Test
  void aClassInitialiserRunsItsWorkOnItsOwnThread() {
    INITIALISERS.clear();
    try (Pool pool = new Pool(3)) {
      assertThat(pool.call(() -> OnTheCaller.DONE)).isTrue();
    }

    assertThat(INITIALISERS).containsExactly(Thread.currentThread());
  }

  /** The thief has shared the same calls before, outside any initialiser. */
  @Test
  void soDoesOneThatAThiefTriggers() {
    AtomicReference<Thread> thief = new AtomicReference<>();
    Overlap.run(
        () -> {},
        () -> {
          Work.leaves(0, 16, AnyCallerTest::record);
          INITIALISERS.clear();
          thief.set(OnAThief.DONE ? Thread.currentThread() : null);
        },
        () -> {});

    assertThat(INITIALISERS).containsExactly(thief.get());
  }

  private static final class OnTheCaller {
    static final boolean DONE = shareInEveryWay();
  }

  private static final class OnAThief {
    static final boolean DONE = shareInEveryWay();
  }

  private static boolean shareInEveryWay() {
    Work.leaves(0, 16, AnyCallerTest::record);
    Tine.forEach(0, 16, AnyCallerTest::record);
    Task<Void> task = Tine.spawn(() -> record(0));
    Work.spinUntil(task::isDone, Work.CHANCE_MILLIS);
    task.join();
    return true;
  }

  private static void record(int index) {
    INITIALISERS.add(Thread.currentThread());
    Work.spin(1);
  }

  private static void callFromEach(ExecutorService threads) throws Exception {
    Callable<Long> call = () -> Work.fib(25) + Pool.common().call(() -> Work.fib(25));
    for (Future<Long> result : threads.invokeAll(Collections.nCopies(64, call))) {
      assertThat(result.get()).isEqualTo(2 * Work.FIB_25);
    }
    threads.shutdown();
  }
}
