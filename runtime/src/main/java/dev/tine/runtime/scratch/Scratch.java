package dev.tine.runtime.scratch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Every thread's value of one scratch field of one object, or of one static field.
 *
 * <p>The field's owner holds this table, and no thread holds it strongly. So the values die with
 * their object or class loader even when they point back at it, which a {@code ThreadLocal} cannot
 * offer. In return the table must drop the values of threads that end: a pool's thread takes its
 * own out, and the others go whenever the table is rebuilt.
 */
@SuppressWarnings("ReferenceEquality") // A user's objects are told apart by identity.
public final class Scratch {
  /** The tables that a pool's thread has used. Only JDK classes, so that it pins no loader. */
  private static final ThreadLocal<@Nullable Set<Scratch>> USED = new ThreadLocal<>();

  private final @Nullable Object owner;

  /**
   * Open addressing, at most half full. Written under this table's lock and read without it: a
   * thread looks only for values that it put there itself, and slots change only from null, so
   * whichever array it sees holds them and every slot on the way.
   */
  private volatile @Nullable Values @Nullable [] threads;

  /**
   * A shorter way to one of those: the first thread's, which runs all calls too small to share.
   * Written under the lock, and read without it, by the same argument.
   */
  private @Nullable Values first;

  /** Guarded by this table's lock. */
  private int count;

  /**
   * Makes a table with no values.
   *
   * @param owner the object that has the field, or null for a static field
   */
  public Scratch(@Nullable Object owner) {
    this.owner = owner;
  }

  /**
   * Tells whether an object has a table of its own. A clone starts with the original's, and a
   * deserialized object with none.
   *
   * @param table what the object holds
   * @param owner the object, or null for a static field
   * @return whether the table was made for it
   */
  public static boolean belongs(@Nullable Scratch table, @Nullable Object owner) {
    return table != null && table.owner == owner;
  }

  /**
   * Finds the current thread's cell.
   *
   * @param table what the object holds
   * @param owner the object, or null for a static field
   * @param known what the calling method last found for this field, of whatever object
   * @return the cell, or null on this thread's first use
   */
  public static @Nullable Cell find(
      @Nullable Scratch table, @Nullable Object owner, @Nullable Cell known) {
    return known != null && known.owner == owner ? known : lookUp(table, owner);
  }

  /** Apart from {@link #find}, where the JIT would take these calls for too rare to inline. */
  private static @Nullable Cell lookUp(@Nullable Scratch table, @Nullable Object owner) {
    Values values = table != null && table.owner == owner ? table.own() : null;
    return values == null ? null : values.current();
  }

  /**
   * Gives the current thread a cell that holds the default value, for the initialiser to fill.
   *
   * @param primitive whether the field's type is primitive
   * @return the new cell
   */
  public Cell open(boolean primitive) {
    Cell cell = primitive ? new Cell.Padded(owner) : new Cell.Spaced(owner);
    Values values = own();
    (values == null ? addOwn() : values).setCurrent(cell);
    return cell;
  }

  /** Drops the cell that was just opened, so that the next use runs the initialiser again. */
  public void close() {
    Objects.requireNonNull(own()).setCurrent(null);
  }

  /**
   * Runs the whole life of a pool's thread, and then drops every value that the thread made.
   *
   * @param life what the thread does
   */
  public static void runAndRelease(Runnable life) {
    Set<Scratch> used = Collections.newSetFromMap(new WeakHashMap<>());
    USED.set(used);
    try {
      life.run();
    } finally {
      USED.remove();
      for (Scratch table : used) {
        table.releaseOwn();
      }
    }
  }

  private @Nullable Values own() {
    Values values = first;
    Thread thread = Thread.currentThread();
    if (values != null && values.refersTo(thread)) {
      return values;
    }
    @Nullable Values[] slots = threads;
    if (slots == null) {
      return null;
    }
    for (int slot = hash(thread); ; slot++) {
      values = slots[slot & (slots.length - 1)];
      if (values == null || values.refersTo(thread)) {
        return values;
      }
    }
  }

  private synchronized Values addOwn() {
    Set<Scratch> used = USED.get();
    if (used != null) {
      used.add(this);
    }
    Values values = new Values(hash(Thread.currentThread()));
    @Nullable Values[] slots = threads;
    insert(slots == null || 2 * (count + 1) > slots.length ? rebuild() : slots, values);
    count++;
    first = first == null ? values : first;
    return values;
  }

  private synchronized void releaseOwn() {
    Values values = own();
    if (values != null) {
      values.release();
      values.clear();
      rebuild();
    }
  }

  /** Publishes a copy without the values of ended threads, with room for as many again. */
  private @Nullable Values[] rebuild() {
    List<Values> live = new ArrayList<>();
    @Nullable Values[] old = threads;
    for (int slot = 0; old != null && slot < old.length; slot++) {
      Values values = old[slot];
      if (values != null && !values.isAbandoned()) {
        live.add(values);
      }
    }
    @Nullable Values[] slots = new Values[4 * Integer.highestOneBit(live.size() + 1)];
    for (Values values : live) {
      insert(slots, values);
    }
    count = live.size();
    first = live.contains(first) ? first : null;
    threads = slots;
    return slots;
  }

  private static void insert(@Nullable Values[] slots, Values values) {
    int slot = values.hash;
    while (slots[slot & (slots.length - 1)] != null) {
      slot++;
    }
    slots[slot & (slots.length - 1)] = values;
  }

  /** Ids are consecutive, so a pool's threads seldom collide. */
  @SuppressWarnings("deprecation") // Its successor, threadId(), is not in Java 17.
  private static int hash(Thread thread) {
    return (int) thread.getId();
  }
}
