package dev.tine.runtime;

import java.util.List;

/**
 * What a pool has done since it was made. While it works, the counts may lag a little.
 *
 * @param size the pool's size
 * @param activeSpares how many threads are standing in for blocked ones now
 * @param spares how often a thread was called to stand in
 * @param queued how many tasks from outside are waiting
 * @param workers the counts for each worker id, in order from 0
 */
public record Stats(int size, int activeSpares, long spares, int queued, List<Worker> workers) {
  /**
   * The counts of every thread that has had one id.
   *
   * @param id as {@link Tine#workerId()} gives it: 0 stands for all callers
   * @param forks the jobs that it offered to others
   * @param steals the jobs that it took from others
   * @param parks how often it slept for want of work
   */
  public record Worker(int id, long forks, long steals, long parks) {}

  /** Copies the list. */
  public Stats {
    workers = List.copyOf(workers);
  }

  /** Returns the forks of all workers. */
  public long forks() {
    return workers.stream().mapToLong(Worker::forks).sum();
  }

  /** Returns the steals of all workers. */
  public long steals() {
    return workers.stream().mapToLong(Worker::steals).sum();
  }

  /** Returns the parks of all workers. */
  public long parks() {
    return workers.stream().mapToLong(Worker::parks).sum();
  }
}
