package dev.tine.processor.check.tracking;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A thread that takes over a checked run while its own thread waits. A checked call needs about
 * five stack frames where plain Java needs one, so the stack is large.
 */
final class DeepThread extends Thread {
  private static final long STACK_BYTES = 64 << 20;
  private static final ExecutorService IDLE = Executors.newCachedThreadPool(DeepThread::new);

  private DeepThread(Runnable work) {
    super(null, work, "tine-check", STACK_BYTES, false);
    setDaemon(true);
  }

  static <T extends @Nullable Object> CompletableFuture<T> start(
      Tracker tracker, Supplier<T> work) {
    ClassLoader loader = currentThread().getContextClassLoader();
    return CompletableFuture.supplyAsync(
        () -> {
          currentThread().setContextClassLoader(loader);
          return Trackers.with(tracker, work);
        },
        IDLE);
  }
}
