package dev.tine.runtime.scheduler;

/**
 * A loop over a range of indices, as a recursion by halves. It forks exactly as an annotated method
 * does. The halves and the blocks at their ends depend only on the range, never on the schedule, so
 * a reduction always groups its operands in the same way.
 *
 * <p>A result is the raw bits of a primitive, or an object that travels beside them.
 */
abstract class Loop {
  private static final int LARGEST_BLOCK = 1024;

  /** The class of a loop's body stands for the loop, as a method does for its calls. */
  private static final ClassValue<History> HISTORIES =
      new ClassValue<>() {
        @Override
        protected History computeValue(Class<?> body) {
          return new History();
        }
      };

  /** One half of a range. */
  final class Half extends Call {
    private final int from;
    private final int to;

    Half(int from, int to) {
      this.from = from;
      this.to = to;
    }

    @Override
    protected void compute(Worker worker) {
      computeInto(this, worker, from, to);
    }
  }

  /** The most indices that are run as one plain loop. */
  int block;

  abstract void computeInto(Call result, Worker worker, int from, int to);

  /** Runs a range that is not empty, and returns the holder of its result. */
  final Call run(Object body, int from, int to) {
    // About a quarter of the square root: few iterations may be slow ones, and many must be cheap.
    int magnitude = 31 - Integer.numberOfLeadingZeros(to - from);
    block = Math.min(LARGEST_BLOCK, 1 << Math.max(0, (magnitude - 3) / 2));
    Half whole = new Half(from, to);
    Worker worker = Worker.entering();
    if (!worker.outside) {
      whole.compute(worker);
      return whole;
    }
    worker.enter(HISTORIES.get(body.getClass()));
    try {
      whole.compute(worker);
    } finally {
      worker.leave();
    }
    return whole;
  }

  final boolean isBlock(int from, int to) {
    return (long) to - from <= block;
  }

  static int middle(int from, int to) {
    return from + ((to - from) >>> 1);
  }

  /** Puts both halves of a range on a tape. */
  final void gather(Calls calls, int from, int to) {
    int middle = middle(from, to);
    calls.add(new Half(from, middle));
    calls.add(new Half(middle, to));
  }
}
