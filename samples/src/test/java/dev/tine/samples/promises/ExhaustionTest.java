package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.Spawnable;
import dev.tine.runtime.BlockingCall;
import dev.tine.runtime.Pool;
import dev.tine.runtime.Tine;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After the stack, the heap or the threads run out, nothing hangs and the pool still works. */
@Promise
final class ExhaustionTest {
  @Spawnable
  static long bottomless(int depth) {
    return depth < 0 ? 0 : bottomless(depth + 1) + bottomless(-1);
  }

  @Test
  void aThiefsStackOverflowReachesTheCaller() {
    try (Pool pool = new Pool(2)) {
      assertThrows(StackOverflowError.class, () -> Overlap.in(pool, () -> {}, () -> bottomless(0)));

      Overlap.in(pool, () -> {}, () -> {});
    }
  }

  /** The JVM is fresh, so Tine's own classes are also first used with no stack to spare. */
  @ParameterizedTest
  @ValueSource(strings = {"cold", "warm"})
  void theStackMayEndAtAnyStepOfTheScheduler(String start) throws Exception {
    List<String> flags = List.of("-Xss256k", "-XX:TieredStopAtLevel=1");

    assertThat(Jvm.run(flags, EveryDepth.class, start)).endsWith("still works");
  }

  @Test
  void theHeapMayFillInTheMiddleOfARecursion() throws Exception {
    List<String> flags = List.of("-Xmx8m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    assertThat(Jvm.run(flags, FullHeap.class)).endsWith("still works");
  }

  /** No address space has room for such a stack. */
  @Test
  void workIsDoneOrRefusedWhenNoWorkerCanStart() throws Exception {
    List<String> flags = List.of("-Dtine.stackSize=500000000g", "-Xlog:disable");

    assertThat(Jvm.run(flags, NoThreads.class))
        .matches("called 75025\\Rjoined 75025\\R(submitted 75025|refused)");
  }

  /** Needs a thief and a wake-up, and then that the pool counts nobody as working. */
  private static void showThatItWorks(Pool pool) throws Exception {
    Overlap.in(pool, () -> {}, () -> {});
    long result = pool.submit(() -> Work.fib(25)).get();
    pool.close();
    System.out.println(result == Work.FIB_25 ? "still works" : "wrong result " + result);
  }

  static final class EveryDepth {
    private static final int SUCCESSES = 20;

    private final Runnable use;
    private int successes;

    private EveryDepth(Runnable use) {
      this.use = use;
    }

    public static void main(String[] arguments) throws Exception {
      Pool pool = new Pool(3);
      // Made here, since the JDK cannot link a lambda at the end of the stack either.
      Callable<Long> task = () -> 1L;
      BlockingCall<Long, RuntimeException> wait = () -> 1L;
      IntConsumer leaf = index -> Tine.spawn(task).join();
      List<Runnable> uses =
          List.of(
              () -> Work.fib(12),
              () -> Tine.spawn(task).join(),
              () -> Tine.spawn(task).cancel(true),
              () -> Tine.forEach(0, 4, leaf),
              () -> Tine.blocking(wait));
      for (Runnable use : uses) {
        Supplier<Object> supplier =
            () -> {
              use.run();
              return null;
            };
        if (arguments[0].equals("warm")) {
          pool.call(supplier);
        }
        pool.call(new EveryDepth(use)::descend);
        new EveryDepth(() -> pool.call(supplier)).descend();
      }
      showThatItWorks(pool);
    }

    /** Overflows, and on the way back tries at each depth until there has been room enough. */
    @SuppressWarnings("InfiniteRecursion")
    private Object descend() {
      try {
        descend();
      } catch (StackOverflowError deepest) {
        // This frame is the first to try.
      }
      try {
        if (successes < SUCCESSES) {
          use.run();
          successes++;
        }
      } catch (StackOverflowError tooDeep) {
        // The next frame out tries again.
      }
      return this;
    }
  }

  static final class FullHeap {
    private static final AtomicInteger RUNNING = new AtomicInteger();
    private static volatile Object[] hoard;

    public static void main(String[] arguments) throws Exception {
      Pool pool = new Pool(3);
      IntConsumer leaf = FullHeap::keepMore;
      for (int round = 0; round < 4; round++) {
        try {
          pool.call(() -> {
            Work.leaves(0, Integer.MAX_VALUE, leaf);
            return null;
          });
        } catch (OutOfMemoryError expected) {
          int running = RUNNING.get();
          hoard = null;
          if (running > 0) {
            throw new AssertionError("work ran on after its call had thrown", expected);
          }
        }
      }
      showThatItWorks(pool);
    }

    private static void keepMore(int index) {
      RUNNING.incrementAndGet();
      try {
        synchronized (FullHeap.class) {
          hoard = new Object[] {hoard};
        }
      } finally {
        RUNNING.decrementAndGet();
      }
    }
  }

  static final class NoThreads {
    public static void main(String[] arguments) throws Exception {
      try (Pool pool = new Pool(3)) {
        System.out.println("called " + pool.call(() -> Work.fib(25)));
        System.out.println("joined " + pool.call(() -> Tine.spawn(() -> Work.fib(25)).join()));
        System.out.println("submitted " + pool.submit(() -> Work.fib(25)).get());
      } catch (RejectedExecutionException refusal) {
        System.out.println("refused");
      }
    }
  }
}
