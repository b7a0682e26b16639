package dev.tine.processor.check.library;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.StampedLock;

/** Follows the locks of {@code java.util.concurrent}. A semaphore counts as a lock. */
final class LockCalls {
  /** One of the two sides of a read-write lock. The identity must not refer to its map key. */
  private record Side(Object identity, boolean shared) {}

  /** For all threads, since a lock's sides are often fetched once, in a constructor. */
  private static final Map<Object, Side> SIDES = Collections.synchronizedMap(new WeakHashMap<>());

  private static final Set<String> ACQUIRES =
      Set.of(
          "lock",
          "lockInterruptibly",
          "tryLock",
          "acquire",
          "acquireUninterruptibly",
          "tryAcquire");

  private LockCalls() {}

  static void record(LibraryCall call) {
    Object lock = call.object(0);
    if (lock instanceof Lock || lock instanceof Semaphore) {
      Side side = SIDES.getOrDefault(lock, new Side(lock, false));
      if (ACQUIRES.contains(call.name) && !Boolean.FALSE.equals(call.result)) {
        call.tracker.lock(side.identity(), side.shared());
      } else if (call.name.equals("unlock") || call.name.equals("release")) {
        call.tracker.unlock(side.identity(), side.shared());
      }
    } else if (lock instanceof ReadWriteLock || lock instanceof StampedLock) {
      recordReadWrite(
          call, SIDES.computeIfAbsent(lock, any -> new Side(new Object(), false)).identity());
    }
  }

  private static void recordReadWrite(LibraryCall call, Object identity) {
    boolean shared = call.name.contains("read") || call.name.contains("Read");
    if (call.result instanceof Lock side) {
      SIDES.put(side, new Side(identity, shared));
    } else if (call.name.startsWith("unlock")) {
      call.tracker.unlock(identity, StampedLock.isReadLockStamp((Long) call.object(1)));
    } else if (call.result instanceof Long stamp && stamp != 0) {
      if (call.name.startsWith("tryConvert")) {
        call.tracker.unlock(identity, StampedLock.isReadLockStamp((Long) call.object(1)));
      }
      if (StampedLock.isLockStamp(stamp)) {
        call.tracker.lock(identity, StampedLock.isReadLockStamp(stamp));
      }
    }
  }
}
