package dev.tine.samples;

import dev.tine.Spawnable;

/** Two calls in one expression, each of which costs about a nanosecond. */
public final class Fib {
  private Fib() {}

  @Spawnable
  public static long fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
  }
}
