package dev.tine.runtime.scheduler;

import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * One worker's waiting jobs. The owner pushes and pops at the bottom; thieves take from the top.
 *
 * <h2>Why it is right</h2>
 *
 * <p>Races are settled on the job, not on an index or a slot. Whoever sets a job's {@code DEQUEUED}
 * mark moves its own end past the job, and whoever sets {@code CLAIMED} runs it. Usually one
 * compare-and-set does both. A join may also claim a job in the middle, which stays behind as a
 * husk until either end reaches it.
 *
 * <ol>
 *   <li><b>No job runs twice</b>, because only one thread sets {@code CLAIMED}.
 *   <li><b>The ends never cross.</b> When one job is left, only the winner of its {@code DEQUEUED}
 *       mark moves an end.
 *   <li><b>{@code top} has one writer at a time.</b> A thief goes for a job only if the job's
 *       position is a value that {@code top} has had. A job is pushed once, so if the thief wins,
 *       the job was still at that position, and nobody else can have moved {@code top} beyond it.
 *       The next thief needs the new {@code top} before it can choose a job.
 *   <li><b>No job is lost.</b> A thief clears its slot before it writes {@code top}, and the owner
 *       reuses a slot only after it has read that {@code top}. Growing copies references, so a
 *       thief with the old array competes for the same jobs; at worst it finds none.
 *   <li><b>A thief sees a whole job.</b> Thieves read the slot and not {@code bottom}, with an
 *       acquire fence that pairs with the release fence before the slot is filled.
 * </ol>
 *
 * <p>Nothing here relies on a store being ordered before a later load, so the argument holds on ARM
 * as on x86. Positions are only subtracted or compared for equality, so they may wrap around.
 */
@SuppressWarnings("ReferenceEquality") // Jobs are told apart by identity.
final class WorkDeque extends Padded {
  private static final int FIRST_CAPACITY = 64;

  /** The oldest job's position. Written by the thief that dequeued the job before it. */
  private volatile int top;

  /** The next position. Written by the owner, with no ordering. */
  private int bottom;

  /** Replaced by the owner. The slots outside {@code top..bottom} hold null or husks. */
  private volatile @Nullable Job[] slots = new Job[FIRST_CAPACITY];

  WorkDeque(int firstPosition) {
    top = firstPosition;
    bottom = firstPosition;
  }

  /** Owner only. */
  void push(Job job) {
    @Nullable Job[] array = slots;
    if (size() >= array.length) {
      array = grow(array);
    }
    job.position = bottom;
    VarHandle.releaseFence();
    array[bottom++ & (array.length - 1)] = job;
  }

  /** Owner only: the job that was pushed last, which may be a husk. */
  @Nullable Job newest() {
    @Nullable Job[] array = slots;
    return size() > 0 ? array[(bottom - 1) & (array.length - 1)] : null;
  }

  /** Owner only: claims a job, and takes it off the deque if it is the newest. */
  boolean takeBack(Job job) {
    return job == newest() ? (pop(job, Job.CLAIMED) & Job.CLAIMED) == 0 : job.claim();
  }

  /** Owner only: removes the newest job, also sets some marks, and returns its earlier marks. */
  int pop(Job newest, int marks) {
    int before = newest.mark(Job.DEQUEUED | marks);
    if ((before & Job.DEQUEUED) == 0) {
      @Nullable Job[] array = slots;
      array[--bottom & (array.length - 1)] = null;
    }
    return before;
  }

  /** Owner only: drops husks from the bottom, and returns the newest job that still waits. */
  @Nullable Job trim() {
    Job job;
    while ((job = newest()) != null && job.isClaimed()) {
      if ((pop(job, 0) & Job.DEQUEUED) != 0) {
        return null;
      }
    }
    return job;
  }

  /** Any thread: drops husks from the top, and returns the oldest job that still waits. */
  @Nullable Job oldest() {
    while (true) {
      int position = top;
      @Nullable Job[] array = slots;
      Job job = array[position & (array.length - 1)];
      VarHandle.acquireFence();
      if (job == null || job.position != position) {
        return null;
      }
      if (!job.isClaimed()) {
        return job;
      }
      if ((removeOldest(job, 0) & Job.DEQUEUED) != 0) {
        return null;
      }
    }
  }

  /** Any thread: claims a job that {@link #oldest} returned. */
  boolean steal(Job oldest) {
    return (removeOldest(oldest, Job.CLAIMED) & Job.CLAIMED) == 0;
  }

  /** Counts husks too. Exact for the owner; another thread must fence first. */
  int size() {
    return bottom - top;
  }

  /** Owner only: lets go of a grown array, and of any husks that were copied into it. */
  void shrink() {
    if (slots.length > FIRST_CAPACITY && size() == 0) {
      slots = new Job[FIRST_CAPACITY];
    }
  }

  private int removeOldest(Job job, int marks) {
    int before = job.mark(Job.DEQUEUED | marks);
    if ((before & Job.DEQUEUED) == 0) {
      @Nullable Job[] array = slots;
      array[job.position & (array.length - 1)] = null;
      top = job.position + 1;
    }
    return before;
  }

  private @Nullable Job[] grow(@Nullable Job[] old) {
    oldest(); // Dropping husks may be enough.
    if (size() < old.length) {
      return old;
    }
    @Nullable Job[] array = new Job[2 * old.length];
    for (int position = top; position != bottom; position++) {
      array[position & (array.length - 1)] = old[position & (old.length - 1)];
    }
    slots = array;
    return array;
  }
}
