package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.DAYS;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** Tasks get their caller's context class loader and nothing else. Idle threads cost nothing. */
@Promise
final class TidyThreadsTest {
  @Test
  void aTaskSeesItsCallersContextClassLoader() throws Exception {
    Callable<ClassLoader> context = () -> Thread.currentThread().getContextClassLoader();
    try (Pool pool = new Pool(2)) {
      for (int caller = 0; caller < 2; caller++) {
        ClassLoader own = new ClassLoader(getClass().getClassLoader()) {};
        Thread.currentThread().setContextClassLoader(own);

        Overlap.in(pool, () -> {}, () -> assertThat(context.call()).isSameInstanceAs(own));
        assertThat(pool.submit(context).get(1, DAYS)).isSameInstanceAs(own);
        assertThat(pool.call(() -> Tine.spawn(context)).get(1, DAYS)).isSameInstanceAs(own);
      }
    }
  }

  @Test
  @SuppressWarnings("ThreadLocalUsage")
  void aWorkerInheritsNoThreadLocal() {
    ThreadLocal<String> secret = new InheritableThreadLocal<>();
    secret.set("the caller's");

    Overlap.run(() -> {}, () -> assertThat(secret.get()).isNull());
  }

  @Test
  void threadsStartLateSleepWhenIdleAndEnd() throws Exception {
    assertThat(Jvm.run(List.of("-Dtine.workers=3"), Idle.class).lines().toList())
        .containsExactly("before work: []", "daemons: true", "still: true", "ended")
        .inOrder();
  }

  static final class Idle {
    public static void main(String[] arguments) throws InterruptedException {
      Pool pool = Pool.common();
      System.out.println("before work: " + threads());
      Overlap.in(pool, () -> {}, () -> {}, () -> {});
      List<Thread> threads = threads();
      System.out.println("daemons: " + threads.stream().allMatch(Thread::isDaemon));
      System.out.println("still: " + fallStill(threads));
      for (Thread thread : threads) {
        thread.join();
      }
      System.out.println(threads().isEmpty() ? "ended" : "started again");
    }

    /** Whether, while they all live, a fifth of a second passes in which none uses the CPU. */
    private static boolean fallStill(List<Thread> threads) throws InterruptedException {
      while (threads.size() >= 2) {
        long before = cpuNanos(threads);
        threads.get(0).join(200);
        boolean isStill = cpuNanos(threads) == before;
        boolean allLive = threads.stream().allMatch(Thread::isAlive);
        if (isStill || !allLive) {
          return allLive;
        }
      }
      return false;
    }

    @SuppressWarnings("deprecation") // Its successor, threadId(), is not in Java 17.
    private static long cpuNanos(List<Thread> threads) {
      return threads.stream()
          .mapToLong(each -> ManagementFactory.getThreadMXBean().getThreadCpuTime(each.getId()))
          .sum();
    }

    private static List<Thread> threads() {
      return Thread.getAllStackTraces().keySet().stream()
          .filter(thread -> thread.getName().startsWith("tine-"))
          .toList();
    }
  }
}
