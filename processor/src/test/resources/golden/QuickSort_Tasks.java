import dev.tine.Generated;
import dev.tine.runtime.scheduler.Call;
import dev.tine.runtime.scheduler.Calls;
import dev.tine.runtime.scheduler.ResultSlot;
import dev.tine.runtime.scheduler.Worker;

/**
 * The parallel code for {@code QuickSort}. Tine writes it from QuickSort.java on every build.
 *
 * <p>A forking version runs when another worker wants work. It gathers the calls of each
 * group as tasks, then folds their results in source order. The linker moves these versions
 * into the user's class, and sends their calls to the fast serial versions there.
 */
@Generated
@SuppressWarnings("all")
final class QuickSort_Tasks {
  private QuickSort_Tasks() {
  }

  /**
   * Forking version of {@code QuickSort.sort(int[], int, int)}, QuickSort.java line 5.
   */
  static void sort(int[] v, int lo, int hi, Worker worker) {
    int split = PrivateQuickSort.partition(v, lo, hi);
    try (Calls calls = worker.calls()) {
      try {
        if (lo < split) {
          calls.keep(true);
          calls.add(new SortTask(v, lo, split));
        } else {
          calls.keep(false);
        }
        if (split + 1 < hi) {
          calls.keep(true);
          calls.add(new SortTask(v, split + 1, hi));
        } else {
          calls.keep(false);
        }
      } catch (Throwable failure) {
        calls.fail(failure);
      }
      if (calls.keptBoolean()) {
        calls.join();
      }
      if (calls.keptBoolean()) {
        calls.join();
      }
    }
  }

  /**
   * Whether a call to {@code QuickSort.sort(int[], int, int)} is below its threshold.
   */
  static boolean sortIsSmall(int[] v, int lo, int hi) {
    return (hi - lo) < 1000L;
  }

  /**
   * A call to {@code QuickSort.sort(int[], int, int)}, QuickSort.java line 5.
   */
  @Generated
  static final class SortTask extends Call {
    private final int[] v;

    private final int lo;

    private final int hi;

    SortTask(int[] v, int lo, int hi) {
      this.v = v;
      this.lo = lo;
      this.hi = hi;
    }

    @Override
    protected void compute(Worker worker, ResultSlot result) {
      QuickSort.sort(v, lo, hi);
    }
  }

  /**
   * Stands in for the members of {@code QuickSort} until the class is linked.
   */
  static final class PrivateQuickSort {
    private static native int partition(int[] v, int lo, int hi);
  }
}
