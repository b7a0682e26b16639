import dev.tine.Generated;
import dev.tine.runtime.scheduler.Call;
import dev.tine.runtime.scheduler.Calls;
import dev.tine.runtime.scheduler.ResultSlot;
import dev.tine.runtime.scheduler.Worker;

/**
 * The parallel code for {@code Fib}. Tine writes it from Fib.java on every build.
 *
 * <p>A forking version runs when another worker wants work. It gathers the calls of each
 * group as tasks, then folds their results in source order. The linker moves these versions
 * into the user's class, and sends their calls to the fast serial versions there.
 */
@Generated
@SuppressWarnings("all")
final class Fib_Tasks {
  private Fib_Tasks() {
  }

  /**
   * Forking version of {@code Fib.fib(int)}, Fib.java line 5.
   */
  static long fib(int n, Worker worker) {
    if (n < 2) {
      return n;
    }
    try (Calls calls = worker.calls()) {
      try {
        calls.add(new FibTask(n - 1));
        calls.add(new FibTask(n - 2));
      } catch (Throwable failure) {
        calls.fail(failure);
      }
      return calls.joinLong() + calls.joinLong();
    }
  }

  /**
   * A call to {@code Fib.fib(int)}, Fib.java line 5.
   */
  @Generated
  static final class FibTask extends Call {
    private final int n;

    FibTask(int n) {
      this.n = n;
    }

    @Override
    protected void compute(Worker worker, ResultSlot result) {
      result.set(Fib.fib(n));
    }
  }
}
