package dev.tine.processor.check.profile;

import java.util.Arrays;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A chain of steps that must run one after another, and how many of them each line took. */
public final class Path {
  /** An open-addressed table, at most half full. Sites are constants, so identity compares them. */
  private @Nullable String[] sites = new String[16];

  private long[] steps = new long[16];
  final Times times = new Times();

  private int size;
  private long start;
  private long length;

  Path() {}

  /** The length of the longest chain from the start of the run to the end of this path. */
  public long end() {
    return start + length;
  }

  public long length() {
    return length;
  }

  void restart(long at) {
    Arrays.fill(sites, null);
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
    if (2 * ++size > sites.length) {
      Path larger = new Path();
      larger.sites = new String[2 * sites.length];
      larger.steps = new long[2 * sites.length];
      larger.addAll(this);
      sites = larger.sites;
      steps = larger.steps;
    }
  }

  void addAll(Path other) {
    other.forEach(this::add);
    times.addAll(other.times);
  }

  void forEach(ObjLongConsumer<String> action) {
    for (int index = 0; index < sites.length; index++) {
      String site = sites[index];
      if (site != null) {
        action.accept(site, steps[index]);
      }
    }
  }
}
