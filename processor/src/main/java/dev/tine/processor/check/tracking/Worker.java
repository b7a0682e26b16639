package dev.tine.processor.check.tracking;

/** Stands in for the scheduler's class of this name in the forking versions of a checked build. */
public final class Worker {
  public static final Worker SERIAL = new Worker();

  /** Never set, since every iteration goes on the tape anyway. */
  public boolean ask;

  private Worker() {}

  public Calls calls() {
    return new Calls(Trackers.current());
  }
}
