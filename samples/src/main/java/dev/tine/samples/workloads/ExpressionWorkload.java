package dev.tine.samples.workloads;

import dev.tine.samples.Expression;
import dev.tine.samples.Expression.Constant;
import dev.tine.samples.Expression.Product;
import dev.tine.samples.Expression.Sum;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;

/**
 * The size is the number of leaves of a random tree. A node does not know its size, so a cutoff is
 * the number of levels that fork.
 */
final class ExpressionWorkload implements Recursion {
  private final Expression root;

  ExpressionWorkload(long size) {
    root = grow((int) size, new SplittableRandom(1));
  }

  private static Expression grow(int leaves, SplittableRandom random) {
    if (leaves == 1) {
      return new Constant(random.nextLong() | 1);
    }
    int onLeft = random.nextInt(1, leaves);
    Expression left = grow(onLeft, random);
    Expression right = grow(leaves - onLeft, random);
    return random.nextInt(4) == 0 ? new Product(left, right) : new Sum(left, right);
  }

  @Override
  public Object run() {
    return root.evaluate();
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(root, (int) cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(4L, 7L, 10L, 13L);
  }

  @Override
  public long noCutoff() {
    return Integer.MAX_VALUE;
  }

  private static final class Rival extends RecursiveTask<Long> {
    private final Expression node;
    private final int levels;

    Rival(Expression node, int levels) {
      this.node = node;
      this.levels = levels;
    }

    @Override
    protected Long compute() {
      if (levels > 0 && node instanceof Sum sum) {
        ForkJoinTask<Long> right = new Rival(sum.right(), levels - 1).fork();
        return new Rival(sum.left(), levels - 1).compute() + right.join();
      }
      if (levels > 0 && node instanceof Product product) {
        ForkJoinTask<Long> right = new Rival(product.right(), levels - 1).fork();
        return new Rival(product.left(), levels - 1).compute() * right.join();
      }
      return node.evaluate();
    }
  }
}
