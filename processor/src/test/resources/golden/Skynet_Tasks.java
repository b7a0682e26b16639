import dev.tine.Generated;
import dev.tine.runtime.scheduler.CallRange;
import dev.tine.runtime.scheduler.Calls;
import dev.tine.runtime.scheduler.ResultSlot;
import dev.tine.runtime.scheduler.Worker;

/**
 * The parallel code for {@code Skynet}. Tine writes it from Skynet.java on every build.
 *
 * <p>A forking version runs when another worker wants work. It gathers the calls of each
 * group as tasks, then folds their results in source order. The linker moves these versions
 * into the user's class, and sends their calls to the fast serial versions there.
 */
@Generated
@SuppressWarnings("all")
final class Skynet_Tasks {
  private Skynet_Tasks() {
  }

  /**
   * Forking version of {@code Skynet.sum(long, long)}, Skynet.java line 5.
   */
  static long sum(long first, long count, Worker worker) {
    if (count == 1) {
      return first;
    }
    long part = count / 10;
    long total = 0;
    try (Calls calls = worker.calls()) {
      calls.addEach(0, 10, new SumRange(first, part));
      long inPlace = 0;
      for (int i = 0; i < 10; i++) {
        if (--inPlace <= 0 || worker.ask) {
          inPlace = calls.inPlace(inPlace);
        }
        if (inPlace > 0) {
          total += Skynet.sum(first + i * part, part);
        } else {
          total += calls.joinLong();
        }
      }
    }
    return total;
  }

  /**
   * One call of the loop at Skynet.java line 11.
   */
  static long sumAt(long first, long part, int i, Worker worker) throws Throwable {
    return Skynet.sum(first + i * part, part);
  }

  /**
   * The calls of the loop at Skynet.java line 11.
   */
  @Generated
  static final class SumRange extends CallRange {
    private final long first;

    private final long part;

    SumRange(long first, long part) {
      this.first = first;
      this.part = part;
    }

    @Override
    protected void compute(Worker worker, long index, ResultSlot result) throws Throwable {
      result.set(sumAt(first, part, (int) index, worker));
    }
  }
}
