package dev.tine.processor.check.profile;

import static java.util.Objects.requireNonNull;

import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A chain of steps that must run one after another, and how many of them each line took. */
public final class Path {
  /** An open-addressed table, at most half full. Sites are constants, so identity compares them. */
  private @Nullable String[] sites;

  private long[] steps;

  /** The table's occupied indices. Most paths have a few lines, and are restarted at each call. */
  private int[] used;

  final Times times = new Times();

  private int size;
  private long start;
  private long length;

  Path() {
    this(16);
  }

  private Path(int capacity) {
    sites = new String[capacity];
    steps = new long[capacity];
    used = new int[capacity];
  }

  /** The length of the longest chain from the start of the run to the end of this path. */
  public long end() {
    return start + length;
  }

  public long length() {
    return length;
  }

  void restart(long at) {
    for (int entry = 0; entry < size; entry++) {
      sites[used[entry]] = null;
    }
    times.clear();
    size = 0;
    start = at;
    length = 0;
  }

  @SuppressWarnings("ReferenceEquality")
  void add(String site, long count) {
    int mask = sites.length - 1;
    int index = site.hashCode() & mask;
    while (sites[index] != site) {
      if (sites[index] == null) {
        insert(index, site, count);
        return;
      }
      index = (index + 1) & mask;
    }
    steps[index] += count;
    length += count;
  }

  private void insert(int index, String site, long count) {
    sites[index] = site;
    steps[index] = count;
    length += count;
    used[size++] = index;
    if (2 * size > sites.length) {
      grow();
    }
  }

  private void grow() {
    Path larger = new Path(2 * sites.length);
    larger.addAll(this);
    sites = larger.sites;
    steps = larger.steps;
    used = larger.used;
  }

  void addAll(Path other) {
    other.forEach(this::add);
    times.addAll(other.times);
  }

  void forEach(ObjLongConsumer<String> action) {
    for (int entry = 0; entry < size; entry++) {
      action.accept(requireNonNull(sites[used[entry]]), steps[used[entry]]);
    }
  }
}
