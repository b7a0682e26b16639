import dev.tine.Generated;
import dev.tine.runtime.scheduler.Call;
import dev.tine.runtime.scheduler.Calls;
import dev.tine.runtime.scheduler.ResultSlot;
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
        long inPlace = 0;
        for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
          // The lowest free column.
          int bit = free & -free;
          if (--inPlace <= 0 || worker.ask) {
            while (calls.mustFold()) {
              total += calls.joinLong();
            }
            inPlace = calls.inPlace(inPlace);
          }
          if (inPlace > 0) {
            total += Queens.count(all, columns | bit, (left | bit) << 1, (right | bit) >>> 1);
          } else {
            calls.add(CountTask.of(calls.spare(), all, columns | bit, (left | bit) << 1, (right | bit) >>> 1));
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
    private int all;

    private int columns;

    private int left;

    private int right;

    CountTask(int all, int columns, int left, int right) {
      this.all = all;
      this.columns = columns;
      this.left = left;
      this.right = right;
    }

    /**
     * Makes the call in a task that a long loop has finished with, if it can.
     */
    static Call of(Call spare, int all, int columns, int left, int right) {
      if (!(spare instanceof CountTask)) {
        return new CountTask(all, columns, left, right);
      }
      ((CountTask) spare).all = all;
      ((CountTask) spare).columns = columns;
      ((CountTask) spare).left = left;
      ((CountTask) spare).right = right;
      return spare;
    }

    @Override
    protected void compute(Worker worker, ResultSlot result) {
      result.set(Queens.count(all, columns, left, right));
    }
  }
}
