package dev.tine.runtime;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class TaskTest {
  @AutoClose private final Pool pool = new Pool(1);

  private <T> Task<T> spawn(Callable<T> work) {
    return pool.call(() -> Tine.spawn(work));
  }

  private Task<Object> failing(Exception failure) {
    return spawn(() -> {
      throw failure;
    });
  }

  private static long fib(int n) {
    if (n < 2) {
      return n;
    }
    Task<Long> first = Tine.spawn(() -> fib(n - 1));
    return fib(n - 2) + first.join();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void tasksSpawnAndJoinTasks(int workers) {
    pool.resize(workers);

    assertThat(spawn(() -> fib(20)).join()).isEqualTo(6_765);
  }

  @Test
  void aTaskRunsThoughNobodyJoinsIt() throws InterruptedException {
    BlockingQueue<String> names = new LinkedBlockingQueue<>();

    Task<Boolean> task = spawn(() -> names.add(Thread.currentThread().getName()));

    assertThat(names.take()).startsWith("tine-");
    assertThat(task.join()).isTrue();
  }

  @Test
  void manyThreadsMayJoinOneTask() throws Exception {
    CountDownLatch release = Pools.occupy(pool);
    Task<String> task = spawn(() -> "done");
    List<FutureTask<String>> joins = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      joins.add(new FutureTask<>(task::join));
      Thread joiner = new Thread(joins.get(i));
      joiner.start();
      while (joiner.getState() != Thread.State.TIMED_WAITING) {
        Thread.onSpinWait();
      }
    }

    release.countDown();

    for (Future<String> join : joins) {
      assertThat(join.get()).isEqualTo("done");
    }
  }

  @Test
  void joinWrapsOnlyCheckedExceptionsAndGetWrapsAll() {
    Exception unchecked = new IllegalStateException();
    Exception checked = new IOException();

    assertThat(assertThrows(IllegalStateException.class, failing(unchecked)::join))
        .isSameInstanceAs(unchecked);
    assertThat(assertThrows(CompletionException.class, failing(checked)::join))
        .hasCauseThat()
        .isSameInstanceAs(checked);
    assertThat(assertThrows(ExecutionException.class, failing(unchecked)::get))
        .hasCauseThat()
        .isSameInstanceAs(unchecked);
  }

  @Test
  void aWaitMayTimeOutOrBeInterruptedWithNoHarmToTheTask() throws Exception {
    CountDownLatch release = Pools.occupy(pool);
    Task<String> task = spawn(() -> "done");

    assertThrows(TimeoutException.class, () -> task.get(1, MILLISECONDS));
    Thread.currentThread().interrupt();
    assertThrows(InterruptedException.class, task::get);
    release.countDown();

    assertThat(task.get(1, DAYS)).isEqualTo("done");
    assertThat(task.cancel(true)).isFalse();
  }

  @Test
  void aTaskThatIsCancelledWhileItWaitsNeverRuns() throws InterruptedException {
    CountDownLatch release = Pools.occupy(pool);
    AtomicBoolean ran = new AtomicBoolean();
    Task<Boolean> task = spawn(() -> ran.getAndSet(true));

    assertThat(task.cancel(false)).isTrue();
    release.countDown();
    pool.close();

    assertThat(ran.get()).isFalse();
    assertThat(task.isCancelled()).isTrue();
    assertThrows(CancellationException.class, task::join);
  }

  @Test
  void aCancelMayInterruptItsOwnTaskButNotTheNext() throws Exception {
    CountDownLatch started = new CountDownLatch(1);
    Task<Object> task =
        spawn(() -> {
          started.countDown();
          while (!Thread.currentThread().isInterrupted()) {
            Thread.onSpinWait();
          }
          return null;
        });
    started.await();
    Future<Boolean> next = pool.submit(Thread::interrupted);

    task.cancel(true);

    assertThat(next.get()).isFalse();
  }

  @Test
  @SuppressWarnings("FutureReturnValueIgnored") // Dropping it is the point.
  void onlyAFailureThatNobodySawReachesTheUncaughtExceptionHandler() throws Exception {
    BlockingQueue<Throwable> reported = new LinkedBlockingQueue<>();
    Exception unseen = new IOException("unseen");
    Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> reported.add(failure));
    try {
      assertThrows(CompletionException.class, () -> failing(new IOException("seen")).join());
      failing(unseen);
      while (reported.isEmpty()) {
        System.gc();
      }

      assertThat(reported).containsExactly(unseen);
    } finally {
      Thread.setDefaultUncaughtExceptionHandler(usual);
    }
  }

  @Test
  void blockingHandsTheOnlyWorkersPlaceOver() {
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch reply = new CountDownLatch(1);
    BlockingCall<String, RuntimeException> waiting =
        () -> {
          started.countDown();
          Pools.spinUntil(reply);
          return "answered";
        };
    Task<String> task = spawn(() -> Tine.blocking(waiting));
    Pools.spinUntil(started);

    pool.execute(reply::countDown);

    assertThat(task.join()).isEqualTo("answered");
    assertThat(pool.stats().spares()).isAtLeast(1);
  }

  @Test
  void blockingThrowsTheCallsOwnCheckedException() {
    IOException closed = new IOException();
    BlockingCall<Object, IOException> call =
        () -> {
          throw closed;
        };

    assertThat(assertThrows(IOException.class, () -> Tine.blocking(call))).isSameInstanceAs(closed);
  }

  @Test
  void nullWorkIsRefused() {
    assertThrows(NullPointerException.class, () -> Tine.spawn((Runnable) null));
    assertThrows(NullPointerException.class, () -> Tine.spawn((Callable<?>) null));
    assertThrows(NullPointerException.class, () -> Tine.blocking(null));
  }
}
