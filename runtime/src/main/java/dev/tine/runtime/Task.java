package dev.tine.runtime;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Work started by {@link Tine#spawn}. Cancelling it stops a running recursion or loop at its next
 * annotated call or iteration. If it fails and becomes unreachable before anyone has seen the
 * failure, that goes to the default uncaught-exception handler.
 *
 * @param <T> its result
 */
public interface Task<T extends @Nullable Object> extends Future<T> {
  /**
   * Waits for the result, from any thread, and keeps an interrupt for later. An unchecked exception
   * from the task is thrown as it is.
   *
   * @return what the task returned
   * @throws CompletionException around a checked exception from the task
   * @throws CancellationException if the task was cancelled
   */
  T join();
}
