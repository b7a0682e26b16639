package dev.tine.runtime.scratch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
public final class Scratch {
  /** The tables that a pool's thread has used. Only JDK classes, so that it pins no loader. */
  private static final ThreadLocal<@Nullable Set<Scratch>> USED = new ThreadLocal<>();

  private final @Nullable Object owner;

  /**
   * Open addressing, at most half full. Written under this table's lock and read without it: a
   * thread looks only for a cell that it put there itself, and slots change only from null, so
   * whichever array it sees holds that cell and every slot on the way to it.
   */
  private volatile @Nullable Cell @Nullable [] cells;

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
  @SuppressWarnings("ReferenceEquality")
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
    if (known != null && known.owner == owner) {
      return known;
    }
    @Nullable Cell[] slots = table != null && table.owner == owner ? table.cells : null;
    if (slots == null) {
      return null;
    }
    Thread thread = Thread.currentThread();
    for (int slot = hash(thread); ; slot++) {
      Cell cell = slots[slot & (slots.length - 1)];
      if (cell == null || cell.refersTo(thread)) {
        return cell;
      }
    }
  }

  /**
   * Gives the current thread a cell that holds the default value, for the initialiser to fill.
   *
   * @param primitive whether the field's type is primitive
   * @return the new cell
   */
  public Cell open(boolean primitive) {
    Set<Scratch> used = USED.get();
    if (used != null) {
      used.add(this);
    }
    Thread thread = Thread.currentThread();
    Cell cell =
        primitive
            ? new Cell.Padded(thread, hash(thread), owner)
            : new Cell(thread, hash(thread), owner);
    synchronized (this) {
      @Nullable Cell[] slots = cells;
      insert(slots == null || 2 * (count + 1) > slots.length ? rebuild() : slots, cell);
      count++;
    }
    return cell;
  }

  /** Drops the current thread's value, so that its next use runs the initialiser again. */
  public void close() {
    Cell cell = find(this, owner, null);
    if (cell != null) {
      // Clearing comes first and needs no memory, since this also runs when there is none left.
      cell.object = null;
      cell.clear();
      synchronized (this) {
        rebuild();
      }
    }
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
        table.close();
      }
    }
  }

  /** Publishes a copy without the cells of ended threads, with room for as many again. */
  private @Nullable Cell[] rebuild() {
    List<Cell> live = new ArrayList<>();
    @Nullable Cell[] old = cells;
    for (int slot = 0; old != null && slot < old.length; slot++) {
      Cell cell = old[slot];
      if (cell != null && !cell.isAbandoned()) {
        live.add(cell);
      }
    }
    @Nullable Cell[] slots = new Cell[4 * Integer.highestOneBit(live.size() + 1)];
    for (Cell cell : live) {
      insert(slots, cell);
    }
    count = live.size();
    cells = slots;
    return slots;
  }

  private static void insert(@Nullable Cell[] slots, Cell cell) {
    int slot = cell.hash;
    while (slots[slot & (slots.length - 1)] != null) {
      slot++;
    }
    slots[slot & (slots.length - 1)] = cell;
  }

  /** Ids are consecutive, so a pool's threads seldom collide. */
  @SuppressWarnings("deprecation") // Its successor, threadId(), is not in Java 17.
  private static int hash(Thread thread) {
    return (int) thread.getId();
  }
}
