package dev.tine.processor.check.memory;

import dev.tine.processor.check.order.Strand;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The accesses to one object's fields and elements. A place has two neighbouring cells: its writes,
 * then its reads. Elements are kept in pages, so the untouched part of an array costs nothing.
 */
final class Shadow extends WeakReference<Object> {
  private static final int PAGE_BITS = 9;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final String[] NO_NAMES = {};
  private static final @Nullable Access[] NO_CELLS = {};
  private static final @Nullable Access[][] NO_PAGES = {};

  final int hash;
  @Nullable Shadow nextInBucket;

  /** Set for what a scratch field holds. */
  boolean exempt;

  /** What the model of the JDK knows about the object. */
  @Nullable Object note;

  /** Who last left the object where another call may safely find it, until one has. */
  @Nullable Strand giver;

  /** Set once the object has been handed over, by itself or as a part of another. */
  boolean handedOver;

  @Nullable Access[] fieldCells = NO_CELLS;
  private String[] fieldNames = NO_NAMES;
  private @Nullable Access[][] pages = NO_PAGES;

  Shadow(Object target, int hash, ReferenceQueue<Object> collected) {
    super(target, collected);
    this.hash = hash;
  }

  /** Where the field is in {@link #fieldCells}. Names are constants, so identity compares them. */
  @SuppressWarnings("ReferenceEquality")
  int fieldCell(String name, Budget budget) {
    int count = fieldNames.length;
    for (int index = 0; index < count; index++) {
      if (fieldNames[index] == name) {
        return 2 * index;
      }
    }
    budget.claim(1);
    fieldCells = Arrays.copyOf(fieldCells, 2 * count + 2);
    fieldNames = Arrays.copyOf(fieldNames, count + 1);
    fieldNames[count] = name;
    return 2 * count;
  }

  /** Where the element is in its {@link #page}. */
  static int elementCell(int index) {
    return 2 * (index & (PAGE - 1));
  }

  @Nullable Access[] page(int index, Budget budget) {
    int number = index >>> PAGE_BITS;
    if (number < pages.length && elementCell(index) < pages[number].length) {
      return pages[number];
    }
    return grow(number, index & (PAGE - 1), budget);
  }

  private @Nullable Access[] grow(int number, int offset, Budget budget) {
    int count = pages.length;
    if (number >= count) {
      pages = Arrays.copyOf(pages, Math.max(number + 1, 2 * count));
      Arrays.fill(pages, count, pages.length, NO_CELLS);
    }
    int places = number > 0 ? PAGE : Integer.highestOneBit(offset | 2) * 2;
    budget.claim(places - pages[number].length / 2);
    pages[number] = Arrays.copyOf(pages[number], 2 * places);
    return pages[number];
  }

  /** Drops the accesses up to a stamp. The newest of a list is its first. */
  void forgetUpTo(long stamp) {
    forgetUpTo(stamp, fieldCells);
    for (@Nullable Access[] page : pages) {
      forgetUpTo(stamp, page);
    }
  }

  private static void forgetUpTo(long stamp, @Nullable Access[] cells) {
    for (int cell = 0; cell < cells.length; cell++) {
      Access list = cells[cell];
      if (list != null && list.strand.stamp() <= stamp) {
        cells[cell] = null;
      }
    }
  }

  /** How many it has claimed from the budget. */
  long places() {
    long places = fieldNames.length;
    for (@Nullable Access[] page : pages) {
      places += page.length / 2;
    }
    return places;
  }
}
