package dev.tine.samples.soak;

import dev.tine.Independent;
import dev.tine.Spawnable;
import dev.tine.ThreadLocalScratch;
import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import dev.tine.samples.soak.Shape.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;

/** Evaluates a tree once, with each kind of node on another part of Tine. */
final class Evaluation {
  private static final Object MONITOR = new Object();

  @ThreadLocalScratch private static long[] buffer = new long[8];

  private final Shape shape;
  private final Findings findings;

  /** Set once the call has returned or thrown. From then on none of its work may run. */
  private volatile boolean ended;

  Evaluation(Shape shape, Findings findings) {
    this.shape = shape;
    this.findings = findings;
  }

  long run(long seed, int size) {
    try {
      return value(seed, size);
    } finally {
      ended = true;
    }
  }

  /** Ends only when it is cancelled, if the depth is large. */
  @Spawnable
  static long endless(int depth) {
    return depth == 0 ? 1 : endless(depth - 1) + endless(depth - 1);
  }

  @Spawnable
  @Independent
  private long value(long seed, int size) {
    if (size == 1) {
      if (ended) {
        findings.fault("work ran on after its call had ended");
      }
      return shape.leaf(seed);
    }
    Kind kind = shape.kind(seed);
    int width = shape.width(kind, seed, size);
    if (kind == Kind.EXPRESSION) {
      return Shape.seal(
          Shape.fold(
              value(Shape.childSeed(seed, 0), shape.childSize(seed, size, 2, 0)),
              value(Shape.childSeed(seed, 1), shape.childSize(seed, size, 2, 1))));
    }
    if (kind == Kind.STATEMENTS) {
      long left = value(Shape.childSeed(seed, 0), shape.childSize(seed, size, 2, 0));
      long right = value(Shape.childSeed(seed, 1), shape.childSize(seed, size, 2, 1));
      return Shape.seal(Shape.fold(left, right));
    }
    return Shape.seal(
        kind == Kind.LOOP ? loop(seed, size, width) : unusual(kind, seed, size, width));
  }

  @Spawnable
  @Independent
  private long loop(long seed, int size, int width) {
    long total = Shape.IDENTITY;
    if (size % 2 == 0) {
      for (int i = 0; i < width; i++) {
        long child = value(Shape.childSeed(seed, i), shape.childSize(seed, size, width, i));
        total = Shape.fold(total, child);
      }
    } else {
      // This one is not counted, so it gathers its calls.
      for (int i = 0; i != width; i++) {
        long child = value(Shape.childSeed(seed, i), shape.childSize(seed, size, width, i));
        total = Shape.fold(total, child);
      }
    }
    return total;
  }

  @Spawnable(size = "size", threshold = 200)
  @Independent
  private long halves(long seed, int size, int width, int from, int to) {
    if (to - from == 1) {
      return value(Shape.childSeed(seed, from), shape.childSize(seed, size, width, from));
    }
    int middle = (from + to) >>> 1;
    return Shape.fold(
        halves(seed, size, width, from, middle), halves(seed, size, width, middle, to));
  }

  @Spawnable
  @Independent
  private long trap(long seed, int size, int width) {
    return failAfter(seed, size, width) + behindTheFailure(62);
  }

  @Spawnable
  @Independent
  private long failAfter(long seed, int size, int width) {
    loop(seed, size, width);
    throw new Planted(seed);
  }

  @Spawnable
  private static long behindTheFailure(int depth) {
    return endless(depth);
  }

  private long unusual(Kind kind, long seed, int size, int width) {
    IntToLongFunction child =
        i -> value(Shape.childSeed(seed, i), shape.childSize(seed, size, width, i));
    return switch (kind) {
      case EXPRESSION, STATEMENTS, LOOP -> throw new IllegalArgumentException(kind.name());
      case FOR_EACH -> {
        long[] values = new long[width];
        Tine.forEach(0, width, i -> values[i] = child.applyAsLong(i));
        yield LongStream.of(values).reduce(Shape.IDENTITY, Shape::fold);
      }
      case REDUCE_LONG -> Tine.reduceLong(0, width, Shape.IDENTITY, child, Shape::fold);
      case REDUCE -> Tine.<Long>reduce(0, width, Shape.IDENTITY, child::applyAsLong, Shape::fold);
      case SPAWN -> spawnEach(seed, size, width);
      case THRESHOLD -> halves(seed, size, width, 0, width);
      case CATCH, TRAP -> {
        try {
          yield kind == Kind.TRAP ? trap(seed, size, width) : loop(seed, size, width);
        } catch (Planted failure) {
          yield failure.seed;
        }
      }
      case BLOCKING ->
          Tine.blocking(() -> {
            pause(seed);
            return loop(seed, size, width);
          });
      case SLEEP -> {
        pause(seed);
        yield loop(seed, size, width);
      }
      case MONITOR -> {
        synchronized (MONITOR) {
          LockSupport.parkNanos(1);
        }
        yield loop(seed, size, width);
      }
      case SCRATCH -> {
        holdScratchOverAJoin(seed);
        yield loop(seed, size, width);
      }
      case OTHER_POOL -> Pool.common().call(() -> loop(seed, size, width));
    };
  }

  /** A task may outlive the call that spawned it, so each is an evaluation of its own. */
  private long spawnEach(long seed, int size, int width) {
    List<Task<Long>> tasks = new ArrayList<>();
    try {
      for (int i = 0; i < width; i++) {
        long childSeed = Shape.childSeed(seed, i);
        int childSize = shape.childSize(seed, size, width, i);
        tasks.add(Tine.spawn(() -> new Evaluation(shape, findings).run(childSeed, childSize)));
      }
      return tasks.stream().mapToLong(Task::join).reduce(Shape.IDENTITY, Shape::fold);
    } finally {
      tasks.forEach(task -> task.cancel(false));
    }
  }

  private void holdScratchOverAJoin(long seed) {
    long[] held = buffer;
    Arrays.fill(held, seed);
    Tine.spawn(() -> Arrays.fill(buffer, ~seed)).join();
    if (LongStream.of(held).anyMatch(each -> each != seed)) {
      findings.fault("another task changed a scratch value");
    }
  }

  /** Mostly brief, and sometimes long enough for a spare thread to take over. */
  private static void pause(long seed) {
    LockSupport.parkNanos((seed >>> 20 & 63) == 0 ? 7_000_000 : 20_000);
  }
}
