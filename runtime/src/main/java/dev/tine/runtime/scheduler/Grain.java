package dev.tine.runtime.scheduler;

/**
 * Keeps one run of a loop from being cut into pieces too short to be worth a steal. It goes by what
 * an iteration cost in an earlier run, and stops trusting that once this run has proved long.
 */
final class Grain {
  /** A range that takes less is not halved. */
  private static final long PIECE_NANOS = 8 * Thief.STEAL_NANOS;

  /** Beside a run this long, short pieces cost little, and the estimate may be wrong. */
  private static final long TRUST_NANOS = 1_000_000;

  private final Site site;
  private final long iterations;

  /** When the run was first asked to share. Its caller writes this, before there is any thief. */
  private long askedAt;

  Grain(Site site, long iterations) {
    this.site = site;
    this.iterations = iterations;
  }

  /** The whole range never is: the site's {@link History} judges that. */
  boolean isTooFine(long range) {
    if (askedAt == 0) {
      askedAt = System.nanoTime();
    }
    return range < Math.min(iterations, site.piece) && System.nanoTime() - askedAt < TRUST_NANOS;
  }

  /**
   * Call when the run has ended. It assumes that all workers helped, which errs towards sharing.
   */
  void learn(int workers) {
    if (askedAt != 0) {
      long piece = iterations * PIECE_NANOS / (1 + workers * (System.nanoTime() - askedAt));
      // Other threads read the site, so small changes are not worth a write.
      if (2 * piece > 3 * site.piece || 3 * piece < 2 * site.piece) {
        site.piece = piece;
      }
    }
  }
}
