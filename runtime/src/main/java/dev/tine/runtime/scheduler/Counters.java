package dev.tine.runtime.scheduler;

/** What one worker id has done. Its current thread writes the fields, with no ordering. */
final class Counters extends Padded {
  final int id;
  long forks;
  long steals;
  long parks;

  /** Whether a thread has this id now. Guarded by the roster. */
  boolean taken;

  Counters(int id) {
    this.id = id;
  }

  void moveTo(Counters total) {
    total.forks += forks;
    total.steals += steals;
    total.parks += parks;
    forks = 0;
    steals = 0;
    parks = 0;
  }
}
