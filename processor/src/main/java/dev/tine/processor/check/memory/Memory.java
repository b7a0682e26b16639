package dev.tine.processor.check.memory;

import dev.tine.processor.check.order.Order;
import dev.tine.processor.check.order.Strand;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The shadow of all that one outermost call has touched. Each access is compared with the earlier
 * ones to its place, and races are kept for the end of the call. One thread uses it at a time.
 */
public final class Memory {
  /** Stands for the whole state of a JDK object, as a field name would. */
  public static final String STATE = "state";

  private static final int SLOTS = 256;

  private final Budget budget = new Budget();
  private final Shadows shadows = new Shadows(budget);
  private final ScratchValues scratch = new ScratchValues();
  private final Races races = new Races();
  public final Handovers handovers = new Handovers(shadows);

  /** By slot, which tells instructions apart: most touch one object many times in a strand. */
  private final @Nullable Shadow[] lastShadows = new Shadow[SLOTS];

  private final @Nullable Access[] lastAccesses = new Access[SLOTS];

  /** The holder of a static field is its name. */
  public void field(
      Order order, Object holder, String name, boolean writes, String site, int slot) {
    Shadow shadow = shadow(holder, slot);
    if (!shadow.exempt) {
      int cell = shadow.fieldCell(name, budget);
      Access access = access(order, site, slot);
      if (!record(order, shadow.fieldCells, cell, access, writes)) {
        Supplier<String> place =
            () -> name.equals(STATE) ? "one " + holder.getClass().getName() : "field " + name;
        report(order, holder, place, shadow.fieldCells, cell, access, writes);
      }
    }
  }

  /** Touches the elements of an array or list, from {@code from} up to {@code to}. */
  public void elements(
      Order order, Object container, int from, int to, boolean writes, String site, int slot) {
    Shadow shadow = shadow(container, slot);
    for (int index = from; index < to && !shadow.exempt; index++) {
      @Nullable Access[] page = shadow.page(index, budget);
      int cell = Shadow.elementCell(index);
      Access access = access(order, site, slot);
      if (!record(order, page, cell, access, writes)) {
        int raced = index;
        report(order, container, () -> Races.element(container, raced), page, cell, access, writes);
      }
    }
  }

  /** The report of every race so far, or null if there has been none. */
  public @Nullable CheckError races() {
    return races.error();
  }

  /** Exempts the value of a scratch field. */
  public void scratch(Object value, int slot) {
    Shadow shadow = shadow(value, slot);
    if (!shadow.exempt) {
      shadow.exempt = true;
      scratch.add(shadow);
    }
  }

  /** Notes an argument of the outermost call: what it leads to is shared, and never scratch. */
  public void argument(Object value) {
    scratch.addArgument(shadows.of(value));
  }

  public boolean isScratch(Object value) {
    Shadow shadow = shadows.find(value);
    return shadow != null && shadow.exempt;
  }

  public @Nullable Object note(Object target) {
    return shadows.of(target).note;
  }

  public void note(Object target, Object note) {
    shadows.of(target).note = note;
  }

  private Shadow shadow(Object target, int slot) {
    Shadow shadow = lastShadows[slot & (SLOTS - 1)];
    if (shadow == null || !shadow.refersTo(target)) {
      shadow = shadows.of(target);
      lastShadows[slot & (SLOTS - 1)] = shadow;
    }
    return shadow;
  }

  @SuppressWarnings("ReferenceEquality")
  private Access access(Order order, String site, int slot) {
    Strand strand = order.strand();
    Access access = lastAccesses[slot & (SLOTS - 1)];
    if (access == null || access.strand != strand || access.site != site) {
      budget.grew(1);
      access = new Access(strand, site, null);
      lastAccesses[slot & (SLOTS - 1)] = access;
    }
    return access;
  }

  /** Returns false, and changes nothing, if the access races. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean record(
      Order order, @Nullable Access[] cells, int cell, Access access, boolean writes) {
    int own = writes ? cell : cell + 1;
    Access list = cells[own];
    if (list != null && list.strand == access.strand) {
      return true;
    }
    if (access.rivalIn(cells[cell], order) != null
        || (writes && access.rivalIn(cells[cell + 1], order) != null)) {
      return false;
    }
    Access updated = access.addedTo(list, order);
    if (updated != list) {
      cells[own] = updated;
    }
    if (writes && access.strand.locks() == null) {
      // Every read came before this write, so what races with one of them races with the write.
      cells[cell + 1] = null;
    }
    return true;
  }

  private void report(
      Order order,
      Object target,
      Supplier<String> place,
      @Nullable Access[] cells,
      int cell,
      Access access,
      boolean writes) {
    for (int list = cell; list <= (writes ? cell + 1 : cell); list++) {
      Access rival = access.rivalIn(cells[list], order);
      if (rival != null && !races.isKnown(rival, access)) {
        Set<Object> parts = scratch.parts();
        if (parts.contains(target)) {
          parts.forEach(part -> shadows.of(part).exempt = true);
          return;
        }
        races.add(place.get(), rival, list == cell, access, writes);
      }
    }
  }
}
