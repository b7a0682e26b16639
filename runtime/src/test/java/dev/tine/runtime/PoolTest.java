package dev.tine.runtime;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class PoolTest {
  @AutoClose private final Pool pool = new Pool(3);

  @Test
  void workStaysInThePoolThatItWasGivenTo() throws Exception {
    Callable<Integer> nested = () -> Tine.spawn(Tine::workers).join();

    try (Pool inner = new Pool(5)) {
      assertThat(pool.submit(nested).get()).isEqualTo(3);
      assertThat(pool.call(() -> 10 * inner.call(Tine::workers) + Tine.workers())).isEqualTo(53);
    }
  }

  @Test
  void onlyThePoolsOwnThreadsHaveAnId() throws Exception {
    assertThat(pool.call(Tine::workerId)).isEqualTo(0);
    assertThat(pool.submit(Tine::workerId).get()).isAtLeast(1);
  }

  @Test
  void itDrivesCompletableFutures() {
    CompletableFuture<Integer> size = CompletableFuture.supplyAsync(Tine::workers, pool);

    assertThat(size.thenApplyAsync(n -> n * Tine.workers(), pool).join()).isEqualTo(9);
  }

  @Test
  void invokeAllAndInvokeAnyWorkFromItsOnlyThread() throws Exception {
    Callable<Integer> failing =
        () -> {
          throw new IOException();
        };
    List<Callable<Integer>> tasks = List.of(failing, () -> 7);
    pool.resize(1);

    assertThat(pool.submit(() -> pool.invokeAll(tasks).get(1).get()).get()).isEqualTo(7);
    assertThat(pool.submit(() -> pool.invokeAny(tasks)).get()).isEqualTo(7);
  }

  @Test
  void growingStartsWorkThatWasWaiting() throws Exception {
    pool.resize(1);
    CountDownLatch release = Pools.occupy(pool);
    Future<?> waiting = pool.submit(release::countDown);

    pool.resize(2);

    waiting.get();
    assertThat(pool.stats().spares()).isEqualTo(0);
  }

  @Test
  void shutdownRefusesNewWorkAndLosesNoneThatItAccepted() throws Exception {
    pool.resize(1);
    CountDownLatch release = Pools.occupy(pool);
    Future<String> accepted = pool.submit(() -> Tine.spawn(() -> "child").join());

    pool.shutdown();

    assertThrows(RejectedExecutionException.class, () -> pool.execute(() -> {}));
    assertThrows(RejectedExecutionException.class, () -> pool.call(() -> 1));
    assertThat(pool.awaitTermination(1, MILLISECONDS)).isFalse();
    release.countDown();
    assertThat(accepted.get()).isEqualTo("child");
    assertThat(pool.awaitTermination(1, DAYS)).isTrue();
  }

  @Test
  void shutdownNowReturnsWhatHadNotStarted() throws InterruptedException {
    pool.resize(1);
    CountDownLatch release = Pools.occupy(pool);
    Runnable command = () -> {};
    pool.execute(command);
    Future<String> submitted = pool.submit(() -> "never");
    assertThat(pool.stats().queued()).isEqualTo(2);

    List<Object> returned = List.copyOf(pool.shutdownNow());
    release.countDown();

    assertThat(returned).containsExactly(command, submitted).inOrder();
    assertThat(submitted.isCancelled()).isTrue();
  }

  @Test
  void itsOwnWorkCannotCloseIt() {
    assertThrows(IllegalStateException.class, () -> Pools.run(pool, pool::close));
  }

  @Test
  void theCommonPoolCannotBeClosed() throws Exception {
    Pool.common().close();
    Pool.common().shutdownNow();

    assertThat(Pool.common().submit(Tine::workers).get()).isEqualTo(Tine.workers());
  }

  @Test
  void badArgumentsAreRefusedAtTheCall() {
    assertThrows(IllegalArgumentException.class, () -> new Pool(0));
    assertThrows(IllegalArgumentException.class, () -> pool.resize(-1));
    assertThrows(NullPointerException.class, () -> pool.execute(null));
    assertThrows(NullPointerException.class, () -> pool.call(null));
    assertThrows(NullPointerException.class, () -> pool.submit((Runnable) null));
    assertThrows(NullPointerException.class, () -> pool.submit((Callable<?>) null));
    assertThat(pool.stats().size()).isEqualTo(3);
  }

  @Test
  void statsSayWhoForkedAndWhoStole() {
    AtomicInteger thief = new AtomicInteger();

    Pools.steal(pool, () -> thief.set(Tine.workerId()));
    pool.close();

    Stats stats = pool.stats();
    assertThat(stats.workers().get(0).forks()).isEqualTo(1);
    assertThat(stats.workers().get(thief.get()).steals()).isEqualTo(1);
    assertThat(List.of(stats.forks(), stats.steals())).containsExactly(1L, 1L);
    assertThat(stats.parks()).isAtLeast(1);
  }

  @Test
  void aRecordingShowsStealsBlockingAndSpares(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("tine.jfr");
    CyclicBarrier moreThanWorkers = new CyclicBarrier(4);
    Callable<Integer> meeting = () -> Tine.blocking(moreThanWorkers::await);
    try (Recording recording = new Recording()) {
      recording.start();
      Pools.steal(pool, () -> {});
      pool.invokeAll(Collections.nCopies(4, meeting));
      pool.close();
      recording.dump(file);
    }

    List<RecordedEvent> events = RecordingFile.readAllEvents(file);

    assertThat(events.stream().map(event -> event.getEventType().getName()).toList())
        .containsAtLeast("dev.tine.Steal", "dev.tine.Blocking", "dev.tine.Spare");
  }

  @Test
  void aClassThatTheProcessorNeverSawIsNotRewritten() {
    assertThat(Tine.isRewritten(PoolTest.class)).isFalse();
  }
}
