package dev.tine.samples;

import dev.tine.Spawnable;
import org.jspecify.annotations.Nullable;

/** Guarded calls on other receivers: a node of a binary tree, which sums the values under it. */
public final class TreeSum {
  public final long value;
  public final @Nullable TreeSum left;
  public final @Nullable TreeSum right;

  /** Makes a full tree with this many levels. */
  public TreeSum(int levels) {
    value = levels;
    left = levels > 1 ? new TreeSum(levels - 1) : null;
    right = levels > 1 ? new TreeSum(levels - 1) : null;
  }

  @Spawnable
  public long sum() {
    long total = value;
    if (left != null) {
      total += left.sum();
    }
    if (right != null) {
      total += right.sum();
    }
    return total;
  }
}
