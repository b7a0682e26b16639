package dev.tine.processor.check.profile;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Adds up one thread's work, and follows its longest path.
 *
 * <p>The unit is a step: one instruction of the user's bytecode, counted before any probe was put
 * in. So the cost of tracking is not in the figures, and neither is a pause or a cold JIT. Only
 * code that was not rewritten is timed, by the {@link Stopwatch}.
 */
public final class Meter {
  /** A round figure for compiled code. It weighs counted steps against timed calls. */
  static final int STEPS_PER_NANOSECOND = 10;

  private final Deque<Path> spare = new ArrayDeque<>();
  private long work;
  private Path path = new Path();

  public void count(String site, long steps) {
    work += steps;
    path.add(site, steps);
  }

  public long work() {
    return work;
  }

  public Path path() {
    return path;
  }

  /** Leaves the current path for an empty one that starts where the trunk ends. */
  public void branch(Path trunk) {
    path = spare.isEmpty() ? new Path() : spare.pop();
    path.restart(trunk.end());
  }

  /** Goes on along the longer of the current branch and its sibling, and drops the other. */
  public void keepLonger(Path sibling) {
    boolean overtaken = sibling.length() >= path.length();
    spare.push(overtaken ? path : sibling);
    path = overtaken ? sibling : path;
  }

  /** Makes the current branch, which is the longest of a group, stand for the whole group. */
  public void widen(long workAtStart, int calls, long shortest) {
    path.times.widen(path.length(), work - workAtStart, calls, shortest);
  }

  /** Appends the current branch to its trunk, and goes on along the trunk. */
  public void rejoin(Path trunk) {
    trunk.addAll(path);
    spare.push(path);
    path = trunk;
  }

  /** Counts the work of a spawned task, which lengthens this path only at a join. */
  public void include(Meter task) {
    work += task.work;
  }

  /** Lengthens the path by the wait for a spawned task, shared out among that task's lines. */
  public void await(Path task) {
    long wait = task.end() - path.end();
    if (wait > 0 && task.length() > 0) {
      double scale = (double) wait / task.length();
      task.forEach((site, steps) -> path.add(site, Math.round(steps * scale)));
    }
  }
}
