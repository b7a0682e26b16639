package dev.tine.processor.check.tracking;

import static java.util.Objects.requireNonNull;

import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.concurrent.Callable;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands in for the methods of {@code Tine} and {@code Pool} that start work; each adds a site. */
public final class SerialTine {
  private SerialTine() {}

  public static void forEach(int from, int to, IntConsumer body, String site) {
    each(from, to, requireNonNull(body, "body"), site);
  }

  public static <T> void forEach(List<T> items, Consumer<? super T> body, String site) {
    requireNonNull(body, "body");
    List<T> indexed = items instanceof RandomAccess ? items : new ArrayList<>(items);
    each(0, indexed.size(), index -> body.accept(indexed.get(index)), site);
  }

  private static void each(int from, int to, IntConsumer body, String site) {
    IntFunction<Boolean> iteration =
        index -> {
          body.accept(index);
          return true;
        };
    new SerialLoop<>("Tine.forEach", site, from, to, iteration, (before, next) -> true)
        .run(true, new Brackets());
  }

  public static long reduceLong(
      int from,
      int to,
      long identity,
      IntToLongFunction map,
      LongBinaryOperator combine,
      String site) {
    return new SerialLoop<Long>(
            "Tine.reduceLong", site, from, to, map::applyAsLong, combine::applyAsLong)
        .run(identity, Brackets.ofLongs(from, to));
  }

  public static double reduceDouble(
      int from,
      int to,
      double identity,
      IntToDoubleFunction map,
      DoubleBinaryOperator combine,
      String site) {
    return new SerialLoop<Double>(
            "Tine.reduceDouble", site, from, to, map::applyAsDouble, combine::applyAsDouble)
        .run(identity, Brackets.ofDoubles(from, to));
  }

  public static <T extends @Nullable Object> T reduce(
      int from, int to, T identity, IntFunction<T> map, BinaryOperator<T> combine, String site) {
    requireNonNull(map, "map");
    requireNonNull(combine, "combine");
    return new SerialLoop<>("Tine.reduce", site, from, to, map, combine)
        .run(identity, Brackets.ofObjects(from, to));
  }

  public static <T> Task<T> spawn(Callable<T> work, String site) {
    return SerialSpawn.start(requireNonNull(work, "work"), site);
  }

  public static Task<@Nullable Void> spawn(Runnable work, String site) {
    requireNonNull(work, "work");
    Callable<@Nullable Void> callable =
        () -> {
          work.run();
          return null;
        };
    return SerialSpawn.start(callable, site);
  }

  /** Whichever thread the pool picks goes on with the caller's run, since the caller waits. */
  public static <T> T call(Pool pool, Supplier<T> work, String site) {
    requireNonNull(work, "work");
    Tracker tracker = Trackers.current();
    return pool.call(() -> Trackers.with(tracker, work));
  }
}
