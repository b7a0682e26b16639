package dev.tine.samples.soak;

/** The failure of one node, which its seed names. */
final class Planted extends RuntimeException {
  private static final long serialVersionUID = 1;

  final long seed;

  Planted(long seed) {
    super(null, null, false, false);
    this.seed = seed;
  }
}
