package dev.tine.samples.promises;

import dev.tine.Independent;
import dev.tine.Spawnable;
import dev.tine.ThreadLocalScratch;
import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** Uses every part of Tine, in a class loader that is then dropped. It needs no test library. */
public final class Application implements Callable<Long> {
  /** Each value points back at this class, and so at its loader. */
  @ThreadLocalScratch private static Object[] shared = {Application.class};

  /** A failure that was seen must not be held from outside. */
  private static Task<Long> failed;

  @ThreadLocalScratch private final Object[] own = {this};

  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  @Spawnable
  @Independent
  private long count(int leaves) {
    return leaves == 1 ? leaf() : count(leaves / 2) + count(leaves - leaves / 2);
  }

  private long leaf() {
    threads.add(Thread.currentThread());
    LockSupport.parkNanos(1);
    return shared.length * (long) own.length;
  }

  @Override
  public Long call() throws Exception {
    while (threads.size() < 2) {
      count(100);
    }
    IntConsumer body = index -> leaf();
    // The composed body's class belongs to the JDK.
    Tine.forEach(0, 100, body.andThen(body));
    failed = Tine.spawn(Application::fail);
    try {
      failed.join();
    } catch (IllegalStateException expected) {
      Tine.spawn(() -> count(Integer.MAX_VALUE)).cancel(true);
    }
    return Pool.common().submit(() -> count(100)).get();
  }

  private static long fail() {
    throw new IllegalStateException();
  }
}
