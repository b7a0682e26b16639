import dev.tine.Generated;
import dev.tine.runtime.scheduler.Call;
import dev.tine.runtime.scheduler.Calls;
import dev.tine.runtime.scheduler.Worker;

/**
 * The parallel code for {@code Queens}. Tine writes it from Queens.java on every build.
 *
 * <p>A forking version runs when another worker wants work. It gathers the calls of each
 * group as tasks, then folds their results in source order. The linker moves these versions
 * into the user's class, and sends their calls to the fast serial versions there.
 */
@Generated
@SuppressWarnings("all")
final class Queens_Tasks {
  private Queens_Tasks() {
  }

  /**
   * Forking version of {@code Queens.count(int, int, int, int)}, Queens.java line 5.
   */
  static long count(int all, int columns, int left, int right, Worker worker) {
    if (columns == all) return 1;
    long total = 0;
    try (Calls calls = worker.calls()) {
      try {
        for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
          // The lowest free column.
          int bit = free & -free;
          while (calls.mustFold()) {
            total += calls.joinLong();
          }
          if (calls.inPlace()) {
            total += Queens.count(all, columns | bit, (left | bit) << 1, (right | bit) >>> 1);
          } else {
            calls.add(new CountTask(all, columns | bit, (left | bit) << 1, (right | bit) >>> 1));
          }
        }
      } catch (Throwable failure) {
        calls.fail(failure);
      }
      while (calls.hasNext()) {
        total += calls.joinLong();
      }
    }
    return total;
  }

  /**
   * A call to {@code Queens.count(int, int, int, int)}, Queens.java line 5.
   */
  @Generated
  static final class CountTask extends Call {
    private final int all;

    private final int columns;

    private final int left;

    private final int right;

    CountTask(int all, int columns, int left, int right) {
      this.all = all;
      this.columns = columns;
      this.left = left;
      this.right = right;
    }

    @Override
    protected void compute(Worker worker) {
      result(Queens.count(all, columns, left, right));
    }
  }
}
