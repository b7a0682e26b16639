package dev.tine.runtime.scheduler;

/**
 * Decides when a worker forks, in place of a cutoff. Only its worker's thread uses it.
 *
 * <p>A fresh piece of work gets a burst of forks, which puts its large top calls on offer. After
 * that a worker forks only while its deque is nearly empty, and only as often as keeps forking a
 * small part of its time, whatever the shape of the recursion.
 */
final class Pace extends Padded {
  private static final int BURST = 64;

  /** Fewer waiting jobs than this is nearly empty. */
  private static final int LOW = 3;

  /** The running time that earns one fork: about twenty times what a fork costs. */
  private static final long PRICE_NANOS = 1500;

  /** How much unused time may be saved up. */
  private static final long SAVINGS_NANOS = 64 * PRICE_NANOS;

  private int burst;
  private int beat;
  private long now = System.nanoTime();
  private long paidUntil = now - SAVINGS_NANOS;

  void startBurst() {
    burst = BURST;
  }

  /** Whether a fork may be wanted, as far as can be told without the clock. */
  boolean isKeen(int waiting, int currentBeat) {
    if (beat != currentBeat) {
      beat = currentBeat;
      burst = BURST;
    }
    return burst > 0 || waiting < LOW;
  }

  boolean canAfford() {
    if (burst > 0 || now - paidUntil > 0) {
      return true;
    }
    now = System.nanoTime();
    return now - paidUntil > 0;
  }

  /** Pays for one fork, and returns the time. */
  long spend() {
    now = System.nanoTime();
    charge(1);
    return now;
  }

  /** Pays for something that cost as much as this many forks. */
  void charge(int forks) {
    if (burst > 0) {
      burst = Math.max(0, burst - forks);
    } else {
      paidUntil = now - Math.min(now - paidUntil, SAVINGS_NANOS) + forks * PRICE_NANOS;
    }
  }
}
