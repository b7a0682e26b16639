package dev.tine.samples.workloads;

import dev.tine.samples.TreeSum;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;

/** The size is the number of levels, and so is a cutoff. */
final class TreeSumWorkload implements Recursion {
  private final TreeSum root;

  TreeSumWorkload(long size) {
    root = new TreeSum((int) size);
  }

  @Override
  public Object run() {
    return root.sum();
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(root, cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(root.value - 3, root.value - 6, root.value - 9, root.value - 12);
  }

  private static final class Rival extends RecursiveTask<Long> {
    private final TreeSum node;
    private final long cutoff;

    Rival(TreeSum node, long cutoff) {
      this.node = node;
      this.cutoff = cutoff;
    }

    @Override
    protected Long compute() {
      // A node's value is the number of levels from it down.
      if (node.value <= cutoff || node.left == null || node.right == null) {
        return node.sum();
      }
      ForkJoinTask<Long> right = new Rival(node.right, cutoff).fork();
      return node.value + new Rival(node.left, cutoff).compute() + right.join();
    }
  }
}
