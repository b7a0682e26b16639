package dev.tine.processor.check.memory;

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

  void forget(Budget budget) {
    long places = fieldNames.length;
    for (@Nullable Access[] page : pages) {
      places += page.length / 2;
    }
    budget.release(places);
    fieldNames = NO_NAMES;
    fieldCells = NO_CELLS;
    pages = NO_PAGES;
  }
}
