package dev.tine.samples.workloads;

import dev.tine.samples.Queens;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The size is the board's side, and a cutoff is a number of rows left. */
final class QueensWorkload implements Recursion {
  private final int n;
  private final int board;

  QueensWorkload(long size) {
    n = (int) size;
    board = (1 << n) - 1;
  }

  @Override
  public Object run() {
    return Queens.solutions(n);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(0, 0, 0, n - (int) Math.max(0, cutoff));
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(n - 1L, n - 2L, n - 3L, n - 4L);
  }

  @Override
  public Optional<Supplier<Object>> library() {
    return Optional.of(() ->
        IntStream.range(0, n)
            .parallel()
            .map(column -> 1 << column)
            .mapToLong(queen -> Queens.count(board, queen, queen << 1, queen >>> 1))
            .sum());
  }

  private final class Rival extends Siblings {
    private final int columns;
    private final int left;
    private final int right;
    private final int forkingRows;

    Rival(int columns, int left, int right, int forkingRows) {
      this.columns = columns;
      this.left = left;
      this.right = right;
      this.forkingRows = forkingRows;
    }

    @Override
    protected Long compute() {
      if (forkingRows == 0) {
        return Queens.count(board, columns, left, right);
      }
      Siblings newest = null;
      for (int open = board & ~(columns | left | right); open != 0; open &= open - 1) {
        int queen = Integer.lowestOneBit(open);
        newest =
            new Rival(columns | queen, (left | queen) << 1, (right | queen) >>> 1, forkingRows - 1)
                .after(newest);
      }
      return sum(newest);
    }
  }
}
