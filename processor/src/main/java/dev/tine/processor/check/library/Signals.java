package dev.tine.processor.check.library;

import dev.tine.processor.check.order.Spawned;
import dev.tine.processor.check.order.Strand;
import dev.tine.processor.check.tracking.Tracker;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;

/**
 * How a latch, queue or future puts its waiter after spawned tasks.
 *
 * @param latest how far each task had come when it last signalled
 */
record Signals(Map<Spawned, Strand> latest) {
  private static final Set<String> SENDS =
      LibraryCall.words("countDown release complete put offer add");
  private static final Set<String> RECEIVES =
      LibraryCall.words("join get resultNow isDone await acquire take poll remove drainTo");
  private static final Set<String> AWAITS_ALL = LibraryCall.words("close awaitTermination");

  static void record(LibraryCall call) {
    Object medium = call.object(0);
    if (medium instanceof Future<?>
        || medium instanceof Queue<?>
        || medium instanceof CountDownLatch
        || medium instanceof Semaphore) {
      if (SENDS.contains(call.name)) {
        send(call.tracker, medium);
      } else if (RECEIVES.contains(call.name) && !Boolean.FALSE.equals(call.result)) {
        receive(call.tracker, medium);
      }
    } else if (medium instanceof ExecutorService && AWAITS_ALL.contains(call.name)) {
      call.tracker.joinAll();
    }
  }

  private static void send(Tracker tracker, Object medium) {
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
