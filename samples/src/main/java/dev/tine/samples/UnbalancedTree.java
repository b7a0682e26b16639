package dev.tine.samples;

import dev.tine.Spawnable;
import dev.tine.ThreadLocalScratch;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * Unbalanced Tree Search: counts a tree whose shape follows from SHA-1 hashes, so that nobody can
 * tell a subtree's size before walking it.
 */
public final class UnbalancedTree {
  /** How a node's number of children follows from its depth and a uniform draw from [0, 1). */
  public sealed interface Shape {
    int children(int depth, double draw);
  }

  /**
   * A bushy tree, in which a node above the greatest depth has {@code mean} children on average.
   */
  public record Geometric(int mean, int maxDepth) implements Shape {
    @Override
    public int children(int depth, double draw) {
      if (depth >= maxDepth) {
        return 0;
      }
      return (int) Math.min(100, Math.log(1 - draw) / Math.log(1 - 1.0 / (1 + mean)));
    }
  }

  /** A thin, deep tree, in which a node below the root has {@code brood} children or none. */
  public record Binomial(int rootChildren, double chance, int brood) implements Shape {
    @Override
    public int children(int depth, double draw) {
      if (depth == 0) {
        return rootChildren;
      }
      return draw < chance ? brood : 0;
    }
  }

  @ThreadLocalScratch private static final MessageDigest DIGEST = newDigest();

  private UnbalancedTree() {}

  public static byte[] root(int seed) {
    return child(newDigest(), new byte[16], seed);
  }

  @Spawnable
  public static long count(Shape shape, byte[] state, int depth) {
    int children = shape.children(depth, draw(state));
    long nodes = 1;
    for (int index = 0; index < children; index++) {
      nodes += count(shape, child(DIGEST, state, index), depth + 1);
    }
    return nodes;
  }

  public static double draw(byte[] state) {
    return (ByteBuffer.wrap(state).getInt(16) & Integer.MAX_VALUE) / 0x1p31;
  }

  public static byte[] child(MessageDigest digest, byte[] parent, int index) {
    return digest.digest(ByteBuffer.allocate(parent.length + 4).put(parent).putInt(index).array());
  }

  public static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-1");
    } catch (NoSuchAlgorithmException absent) {
      throw new IllegalStateException("Every JDK has SHA-1", absent);
    }
  }
}
