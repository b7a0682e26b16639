package dev.tine.processor.check.library;

import dev.tine.processor.check.memory.Memory;
import dev.tine.processor.check.order.Spawned;
import dev.tine.processor.check.order.Strand;
import dev.tine.processor.check.tracking.Tracker;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;

/** The ways in which concurrent objects order tasks, or pass an object safely between calls. */
final class Handovers {
  /** For a latch, queue or future: how far each spawned task had come when it last signalled. */
  private record Signals(Map<Spawned, Strand> latest) {}

  private Handovers() {}

  static void record(LibraryCall call) {
    Object receiver = call.object(0);
    Memory memory = call.tracker.memory();
    boolean orders =
        receiver instanceof Future<?>
            || receiver instanceof Queue<?>
            || receiver instanceof CountDownLatch
            || receiver instanceof Semaphore;
    switch (call.name) {
      case "countDown",
          "release",
          "complete",
          "put",
          "offer",
          "add",
          "putIfAbsent",
          "set",
          "compareAndSet" -> {
        forgetLastObject(call, memory);
        if (orders) {
          signal(call.tracker, receiver);
        }
      }
      case "join",
          "get",
          "resultNow",
          "isDone",
          "await",
          "acquire",
          "take",
          "poll",
          "remove",
          "drainTo" -> {
        if (orders && !Boolean.FALSE.equals(call.result)) {
          receive(call.tracker, receiver);
        }
      }
      case "compute", "computeIfAbsent", "computeIfPresent", "merge" ->
          forgetComputed(call, memory);
      case "close", "awaitTermination" -> {
        if (receiver instanceof ExecutorService) {
          call.tracker.joinAll();
        }
      }
      default -> {}
    }
  }

  /** What was done to an object before it was published comes before any use by its finder. */
  private static void forgetLastObject(LibraryCall call, Memory memory) {
    int value = call.object(0) instanceof Queue<?> ? 1 : call.arguments.length - 1;
    if (value > 0 && call.arguments[value] != null && !(call.arguments[value] instanceof Number)) {
      memory.forget(call.object(value));
    }
  }

  /** A concurrent map runs the function under its own lock, and publishes the result. */
  private static void forgetComputed(LibraryCall call, Memory memory) {
    Object value = call.result;
    if (value == null || value instanceof Number) {
      return;
    }
    if (!call.name.equals("computeIfAbsent") || memory.note(value) == null) {
      memory.forget(value);
      memory.note(value, "published");
    }
  }

  private static void signal(Tracker tracker, Object medium) {
    Strand strand = tracker.order().strand();
    if (strand.task() != null) {
      Signals signals =
          tracker.memory().note(medium) instanceof Signals known
              ? known
              : new Signals(new LinkedHashMap<>());
      signals.latest().put(strand.task(), strand);
      tracker.memory().note(medium, signals);
      tracker.order().tick();
    }
  }

  private static void receive(Tracker tracker, Object medium) {
    Object note = tracker.memory().note(medium);
    if (note instanceof Tracker task) {
      tracker.join(task);
    } else if (note instanceof Signals signals) {
      signals.latest().values().forEach(tracker.order()::join);
    }
  }
}
