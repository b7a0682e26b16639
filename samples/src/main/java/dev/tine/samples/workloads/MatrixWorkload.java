package dev.tine.samples.workloads;

import dev.tine.samples.MatrixMultiply;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The size is the matrices' side. */
final class MatrixWorkload implements Recursion {
  private final int side;
  private final double[][] a;
  private final double[][] b;

  MatrixWorkload(long size) {
    side = (int) size;
    SplittableRandom random = new SplittableRandom(1);
    a = Stream.generate(() -> random.doubles(side).toArray()).limit(side).toArray(double[][]::new);
    b = Stream.generate(() -> random.doubles(side).toArray()).limit(side).toArray(double[][]::new);
  }

  @Override
  public Object run() {
    return MatrixMultiply.multiply(a, b);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    int leafSide = (int) Math.max(MatrixMultiply.BLOCK, cutoff);
    return new Rival(new double[side][side], 0, 0, 0, side, leafSide);
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(side / 2L, side / 4L, side / 8L);
  }

  @Override
  public Optional<Supplier<Object>> library() {
    return Optional.of(this::multiplyTiles);
  }

  private double[][] multiplyTiles() {
    double[][] product = new double[side][side];
    int tile = Math.min(side, Math.max(MatrixMultiply.BLOCK, side / 4));
    int across = side / tile;
    IntStream.range(0, across * across)
        .parallel()
        .forEach(i -> {
          for (int k = 0; k < side; k += tile) {
            MatrixMultiply.addProduct(a, b, product, i / across * tile, i % across * tile, k, tile);
          }
        });
    return product;
  }

  private final class Rival extends RecursiveTask<double[][]> {
    private final double[][] product;
    private final int row;
    private final int column;
    private final int first;
    private final int width;
    private final int cutoff;

    Rival(double[][] product, int row, int column, int first, int width, int cutoff) {
      this.product = product;
      this.row = row;
      this.column = column;
      this.first = first;
      this.width = width;
      this.cutoff = cutoff;
    }

    @Override
    protected double[][] compute() {
      if (width <= cutoff) {
        MatrixMultiply.addProduct(a, b, product, row, column, first, width);
        return product;
      }
      int half = width / 2;
      for (int k = first; k < first + width; k += half) {
        invokeAll(
            new Rival(product, row, column, k, half, cutoff),
            new Rival(product, row, column + half, k, half, cutoff),
            new Rival(product, row + half, column, k, half, cutoff),
            new Rival(product, row + half, column + half, k, half, cutoff));
      }
      return product;
    }
  }
}
