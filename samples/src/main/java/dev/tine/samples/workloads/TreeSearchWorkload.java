package dev.tine.samples.workloads;

import dev.tine.samples.UnbalancedTree;
import dev.tine.samples.UnbalancedTree.Geometric;
import dev.tine.samples.UnbalancedTree.Shape;
import dev.tine.samples.harness.Recursion;
import java.security.MessageDigest;
import java.util.List;
import java.util.concurrent.ForkJoinTask;

/**
 * The size is a geometric tree's depth, or the number of children of a binomial tree's root. A
 * cutoff is the number of levels that fork.
 */
final class TreeSearchWorkload implements Recursion {
  private static final ThreadLocal<MessageDigest> DIGESTS =
      ThreadLocal.withInitial(UnbalancedTree::newDigest);

  private final Shape shape;
  private final byte[] root;

  TreeSearchWorkload(Shape shape, int seed) {
    this.shape = shape;
    this.root = UnbalancedTree.root(seed);
  }

  @Override
  public Object run() {
    return UnbalancedTree.count(shape, root, 0);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(root, 0, (int) cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return shape instanceof Geometric ? List.of(3L, 5L, 7L) : List.of(300L, 1000L, noCutoff());
  }

  @Override
  public long noCutoff() {
    return Integer.MAX_VALUE;
  }

  /** The sample's count, with the digest passed in: plain Java's one digest is not shareable. */
  private long count(MessageDigest digest, byte[] state, int depth) {
    int children = shape.children(depth, UnbalancedTree.draw(state));
    long nodes = 1;
    for (int index = 0; index < children; index++) {
      nodes += count(digest, UnbalancedTree.child(digest, state, index), depth + 1);
    }
    return nodes;
  }

  private final class Rival extends Siblings {
    private final byte[] state;
    private final int depth;
    private final int cutoff;

    Rival(byte[] state, int depth, int cutoff) {
      this.state = state;
      this.depth = depth;
      this.cutoff = cutoff;
    }

    @Override
    protected Long compute() {
      if (depth >= cutoff) {
        return count(DIGESTS.get(), state, depth);
      }
      int children = shape.children(depth, UnbalancedTree.draw(state));
      if (children == 0) {
        return 1L;
      }
      MessageDigest digest = DIGESTS.get();
      Siblings newest = null;
      for (int index = 0; index < children; index++) {
        newest =
            new Rival(UnbalancedTree.child(digest, state, index), depth + 1, cutoff).after(newest);
      }
      return 1 + sum(newest);
    }
  }
}
