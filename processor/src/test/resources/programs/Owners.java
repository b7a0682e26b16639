import dev.tine.Spawnable;
import java.util.List;
import java.util.function.IntUnaryOperator;

public class Owners {
  interface Series {
    int step();

    @Spawnable
    static long fixed(int n) {
      IntUnaryOperator next = x -> x - 1;
      return n < 2 ? n : fixed(next.applyAsInt(n)) + fixed(n - 2);
    }

    @Spawnable
    private long hidden(int n) {
      return n < 2 ? step() : hidden(n - 1) + hidden(n - 2);
    }

    default long open() {
      return hidden(14);
    }
  }

  private enum Mode {
    UP,
    DOWN;

    @Spawnable
    long count(int n) {
      return n < 2 ? ordinal() + 1 : UP.count(n - 1) - 2 * DOWN.count(n - 2);
    }
  }

  record Range(int from, int to) {
    Range {
      if (from > to) throw new IllegalArgumentException();
    }

    @Spawnable(size = "to - from", threshold = 4)
    long sum() {
      int mid = (from + to) >>> 1;
      return to - from < 2 ? from : new Range(from, mid).sum() + new Range(mid, to()).sum();
    }
  }

  public static Object run() {
    Series series = () -> 3;
    return List.of(Series.fixed(14), series.open(), Mode.UP.count(14), new Range(0, 1000).sum());
  }
}
