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

  /** About what it costs to gather and fold one of those. */
  private static final long SHARED_NANOS = 12;

  /** A range that may be shared. */
  private final class Part extends Call {
    private final int from;
    private final int to;

    Part(int from, int to) {
      this.from = from;
      this.to = to;
    }

    @Override
    protected void compute(Worker worker, ResultSlot result) {
      fold(worker, from, to, result);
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

  /** Runs a loop whose result fits in a long, if it has one. The range is not empty. */
  public static long bits(Kind kind, int from, int to, Object map, Object other) {
    return run(kind, from, to, map, other).bits;
  }

  /** Runs a reduction of objects. The range is not empty. */
  public static @Nullable Object value(int from, int to, Object map, Object combine) {
    return run(Kind.OBJECTS, from, to, map, combine).value;
  }

  private static ResultSlot run(Kind kind, int from, int to, Object map, Object other) {
    Site site = Site.of(map.getClass());
    Loop loop = new Loop(kind, map, other, site, (long) to - from);
    ResultSlot total = new ResultSlot();
    Worker worker = Worker.entering();
    if (worker.outside) {
      worker.enter(site.history);
      try {
        loop.fold(worker, from, to, total);
      } finally {
        worker.leave();
      }
    } else {
      loop.fold(worker, from, to, total);
    }
    loop.grain.learn(worker.scheduler.workers());
    return total;
  }

  private void fold(Worker worker, int from, int to, ResultSlot total) {
    if ((long) to - from <= block) {
      foldBlock(worker, from, to, total);
    } else if (worker.ask && forks(worker, (long) to - from)) {
      halve(worker, from, to, total);
    } else {
      int middle = from + ((to - from) >>> 1);
      fold(worker, from, middle, total);
      long bits = total.bits;
      Object value = total.value;
      fold(worker, middle, to, total);
      kernel.combine(this, bits, value, total);
    }
  }

  private void foldBlock(Worker worker, int from, int to, ResultSlot total) {
    for (int next = from; next < to; ) {
      worker.poll();
      if (worker.ask && sharesBlocks && worker.deque.size() > 0) {
        worker.decline(); // Whole blocks are on offer, which are much cheaper to share.
      }
      if (!worker.ask || to - next == 1 || !forks(worker, to - from)) {
        next = kernel.fold(this, worker, total, next == from, next, to);
      } else if (kind.reduces()) {
        int count = Math.min(to - next, MOST_SHARED);
        worker.pace.charge(count * SHARED_NANOS);
        share(worker, next, next + count, next == from, total);
        next += count;
      } else {
        halve(worker, next, to, total);
        return;
      }
    }
  }

  private boolean forks(Worker worker, long range) {
    if (grain.isTooFine(range)) {
      worker.decline();
      return false;
    }
    return worker.fork();
  }

  @NotInlined
  private void halve(Worker worker, int from, int to, ResultSlot total) {
    int middle = from + ((to - from) >>> 1);
    try (Calls calls = worker.calls()) {
      calls.add(new Part(from, middle));
      calls.add(new Part(middle, to));
      include(calls.read(), true, total);
      include(calls.read(), false, total);
    }
  }

  @NotInlined
  private void share(Worker worker, int from, int to, boolean isFirst, ResultSlot total) {
    try (Calls calls = worker.calls()) {
      for (int i = from; i < to; i++) {
        calls.add(new Part(i, i + 1));
      }
      for (int i = from; i < to; i++) {
        include(calls.read(), isFirst && i == from, total);
      }
    }
  }

  private void include(ResultSlot part, boolean isFirst, ResultSlot total) {
    if (!isFirst) {
      kernel.combine(this, total.bits, total.value, part);
    }
    total.bits = part.bits;
    total.value = part.value;
  }
}
