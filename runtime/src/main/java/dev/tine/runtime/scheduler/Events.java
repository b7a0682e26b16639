package dev.tine.runtime.scheduler;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** Flight Recorder events. No event class is loaded until something has started the recorder. */
final class Events {
  @Name("dev.tine.Steal")
  @Label("Steal")
  @Description("A worker ran a job from another's deque")
  @Category("Tine")
  @StackTrace(false)
  static final class Steal extends Event {
    @Label("Pool")
    @Nullable String pool;

    @Label("Thief")
    int thief;

    @Label("Victim")
    int victim;

    static @Nullable Object start() {
      Steal event = new Steal();
      event.begin();
      return event.isEnabled() ? event : null;
    }
  }

  @Name("dev.tine.Spare")
  @Label("Spare Thread")
  @Description("A thread woke to stand in for one that is blocked")
  @Category("Tine")
  @StackTrace(false)
  static final class Spare extends Event {
    @Label("Pool")
    @Nullable String pool;

    @Label("Worker")
    int worker;
  }

  @Name("dev.tine.Blocking")
  @Label("Blocking Call")
  @Description("A worker was inside Tine.blocking")
  @Category("Tine")
  static final class Blocking extends Event {
    static @Nullable Object start() {
      Blocking event = new Blocking();
      event.begin();
      return event.isEnabled() ? event : null;
    }
  }

  private static final boolean PRESENT = ModuleLayer.boot().findModule("jdk.jfr").isPresent();

  /** Set by a pool's threads, so that no caller pays for finding out. */
  private static volatile boolean recording;

  private Events() {}

  static void refresh() {
    if (PRESENT && !recording && FlightRecorder.isInitialized()) {
      recording = true;
    }
  }

  static @Nullable Object beginSteal() {
    return recording ? Steal.start() : null;
  }

  static void endSteal(@Nullable Object begun, Worker thief, Worker victim) {
    if (begun != null) {
      Steal event = (Steal) begun;
      event.pool = thief.scheduler.name;
      event.thief = thief.counters.id;
      event.victim = victim.counters.id;
      event.commit();
    }
  }

  static void spare(Worker worker) {
    if (recording) {
      Spare event = new Spare();
      event.pool = worker.scheduler.name;
      event.worker = worker.counters.id;
      event.commit();
    }
  }

  static @Nullable Object beginBlocking() {
    return recording ? Blocking.start() : null;
  }

  static void endBlocking(@Nullable Object begun) {
    if (begun != null) {
      ((Blocking) begun).commit();
    }
  }
}
