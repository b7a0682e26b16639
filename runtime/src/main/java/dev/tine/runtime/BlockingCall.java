package dev.tine.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Code that waits, for {@link Tine#blocking}.
 *
 * @param <T> its result
 * @param <X> the checked exception that it may throw
 */
@FunctionalInterface
public interface BlockingCall<T extends @Nullable Object, X extends Exception> {
  /**
   * Makes the call.
   *
   * @return its result
   * @throws X if it fails
   */
  T call() throws X;
}
