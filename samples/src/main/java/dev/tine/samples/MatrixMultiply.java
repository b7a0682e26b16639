package dev.tine.samples;

import dev.tine.Spawnable;
import dev.tine.runtime.Tine;

/**
 * Multiplies square matrices by quadrants. Each quadrant of the product is added to twice, and
 * {@code Tine.sync()} keeps the two rounds apart.
 */
public final class MatrixMultiply {
  /** The side of a block that is multiplied directly. Three of them fit a core's own cache. */
  public static final int BLOCK = 64;

  private MatrixMultiply() {}

  /** The side of both matrices must be the same power of two. */
  public static double[][] multiply(double[][] a, double[][] b) {
    if (Integer.bitCount(a.length) != 1 || b.length != a.length) {
      throw new IllegalArgumentException(
          "The sides must be the same power of two, but are " + a.length + " and " + b.length);
    }
    double[][] product = new double[a.length][a.length];
    addProduct(a, b, product, 0, 0, 0, a.length);
    return product;
  }

  /** Adds to c's block at (row, column) the product of a's at (row, k) and b's at (k, column). */
  @Spawnable
  public static void addProduct(
      double[][] a, double[][] b, double[][] c, int row, int column, int k, int side) {
    if (side <= BLOCK) {
      addBlockProduct(a, b, c, row, column, k, side);
      return;
    }
    int half = side / 2;
    addProduct(a, b, c, row, column, k, half);
    addProduct(a, b, c, row, column + half, k, half);
    addProduct(a, b, c, row + half, column, k, half);
    addProduct(a, b, c, row + half, column + half, k, half);
    Tine.sync();
    addProduct(a, b, c, row, column, k + half, half);
    addProduct(a, b, c, row, column + half, k + half, half);
    addProduct(a, b, c, row + half, column, k + half, half);
    addProduct(a, b, c, row + half, column + half, k + half, half);
  }

  private static void addBlockProduct(
      double[][] a, double[][] b, double[][] c, int row, int column, int first, int side) {
    for (int i = row; i < row + side; i++) {
      double[] target = c[i];
      for (int k = first; k < first + side; k++) {
        double factor = a[i][k];
        double[] source = b[k];
        for (int j = column; j < column + side; j++) {
          target[j] += factor * source[j];
        }
      }
    }
  }
}
