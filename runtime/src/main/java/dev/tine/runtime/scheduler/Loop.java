package dev.tine.runtime.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * A loop or reduction over a range, as a recursion by halves that forks as an annotated method
 * does. The halves end in blocks, each of which is folded from left to right. Both depend on the
 * range alone, so a reduction groups its operands in the same way on any schedule. Where a block's
 * iterations are shared too, they are only mapped elsewhere, and still folded in order.
 */
public final class Loop {
  /** What {@code map} and {@code combine} are. */
  public enum Kind {
    /** An {@code IntConsumer}, and nothing. */
    INDICES,
    /** A {@code Consumer}, and the list of its items. */
    ITEMS,
    /** An {@code IntToLongFunction} and a {@code LongBinaryOperator}. */
    LONGS,
    /** An {@code IntToDoubleFunction} and a {@code DoubleBinaryOperator}. */
    DOUBLES,
    /** An {@code IntFunction} and a {@code BinaryOperator}. */
    OBJECTS;

    boolean reduces() {
      return this != INDICES && this != ITEMS;
    }
  }

  /** The JIT may hoist the test for a request out of a block. */
  private static final int LARGEST_BLOCK = 16_384;

  /** How many of a block's iterations are shared at a time. */
  private static final int MOST_SHARED = 64;

  /** A range, and later its result: the raw bits of a primitive, or an object. */
  private final class Part extends Call {
    private final int from;
    private final int to;

    Part(int from, int to) {
      this.from = from;
      this.to = to;
    }

    @Override
    protected void compute(Worker worker) {
      if ((long) to - from <= block) {
        foldBlock(worker);
        return;
      }
      int middle = from + ((to - from) >>> 1);
      Part left = new Part(from, middle);
      Part right = new Part(middle, to);
      if (worker.ask && forks(worker)) {
        overlap(worker, left, right);
      } else {
        left.compute(worker);
        right.compute(worker);
      }
      include(left, true);
      include(right, false);
    }

    private boolean forks(Worker worker) {
      if (grain.isTooFine((long) to - from)) {
        worker.decline();
        return false;
      }
      return worker.fork();
    }

    private void foldBlock(Worker worker) {
      for (int next = from; next < to; ) {
        worker.poll();
        if (worker.ask && sharesBlocks && worker.deque.size() > 0) {
          worker.decline(); // Whole blocks are on offer, which are much cheaper to share.
        }
        if (worker.ask && to - next > 1 && forks(worker)) {
          next = kind.reduces() ? share(worker, next) : halve(worker, next);
        } else {
          next = kernel.fold(Loop.this, worker, this, next == from, next, to);
        }
      }
    }

    private int halve(Worker worker, int first) {
      int middle = first + ((to - first) >>> 1);
      overlap(worker, new Part(first, middle), new Part(middle, to));
      return to;
    }

    private int share(Worker worker, int first) {
      int end = first + Math.min(to - first, MOST_SHARED);
      try (Calls calls = worker.calls()) {
        for (int i = first; i < end; i++) {
          calls.add(new Part(i, i + 1));
        }
        worker.pace.charge((end - first) * Pipeline.CALL_NANOS);
        for (int i = first; i < end; i++) {
          include(calls.read(), i == from);
        }
      }
      return end;
    }

    private void include(Call part, boolean isFirst) {
      if (isFirst) {
        bits = part.bits;
        value = part.value;
      } else {
        kernel.combine(Loop.this, this, part);
      }
    }
  }

  final Kind kind;
  final Object map;
  final Object other;
  private final Kernel kernel;
  private final Grain grain;

  /** The most indices in a block. */
  private final int block;

  /** Whether this is a reduction with enough blocks to go round. */
  private final boolean sharesBlocks;

  private Loop(Kind kind, Object map, Object other, Site site, long count) {
    this.kind = kind;
    this.map = map;
    this.other = other;
    this.kernel = site.kernelFor(count);
    this.grain = new Grain(site, count);
    // Four times the square root or so. Objects get less, as combining them can be the slow part.
    int root = 1 << (Math.min(22, 64 - Long.numberOfLeadingZeros(count)) / 2);
    int grouped = Math.max(128, 4 * root) / (kind == Kind.OBJECTS ? 8 : 1);
    // Vector code is slow to start and end, and a block with no result can be halved at will.
    this.block = kind.reduces() ? grouped : (int) Math.max(128, Math.min(count / 8, LARGEST_BLOCK));
    this.sharesBlocks = kind.reduces() && count >= 16L * block;
  }

  private static void overlap(Worker worker, Part left, Part right) {
    try (Calls calls = worker.calls()) {
      calls.add(left);
      calls.add(right);
      calls.join();
      calls.join();
    }
  }

  /** Runs a loop whose result fits in a long, if it has one. The range is not empty. */
  public static long bits(Kind kind, int from, int to, Object map, Object other) {
    return run(kind, from, to, map, other).bits;
  }

  /** Runs a reduction of objects. The range is not empty. */
  public static @Nullable Object value(int from, int to, Object map, Object combine) {
    return run(Kind.OBJECTS, from, to, map, combine).value;
  }

  private static Call run(Kind kind, int from, int to, Object map, Object other) {
    Site site = Site.of(map.getClass());
    Loop loop = new Loop(kind, map, other, site, (long) to - from);
    Part whole = loop.new Part(from, to);
    Worker worker = Worker.entering();
    if (worker.outside) {
      worker.enter(site.history);
      try {
        whole.compute(worker);
      } finally {
        worker.leave();
      }
    } else {
      whole.compute(worker);
    }
    loop.grain.learn(worker.scheduler.workers());
    return whole;
  }
}
