import dev.tine.Spawnable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;

public class Generics<T extends Comparable<T>> {
  private final List<T> items;

  Generics(List<T> items) {
    this.items = items;
  }

  class Cursor<U> {
    final U label;

    Cursor(U label) {
      this.label = label;
    }

    class Deep {
      @Spawnable
      <T> String describe(T extra, int lo, int hi) {
        if (hi - lo == 1) return "" + items.get(lo) + label + extra + Generics.this.items.size();
        Cursor<String> other = new Cursor<>("x");
        int mid = (lo + hi) >>> 1;
        return describe(extra, lo, mid) + other.new Deep().describe(lo, mid, hi);
      }
    }
  }

  @Spawnable
  private <R, X extends Exception> R fold(int lo, int hi, Function<? super T, ? extends R> map, BinaryOperator<R> combine)
      throws X {
    if (hi - lo == 1) return map.apply(items.get(lo));
    int mid = (lo + hi) >>> 1;
    return combine.apply(this.<R, X>fold(lo, mid, map, combine), this.<R, X>fold(mid, hi, item -> map.apply(item), combine));
  }

  @Spawnable
  static List<? extends Number> numbers(int n) {
    if (n < 2) return List.of(n);
    var left = numbers(n - 1);
    var right = numbers(n - 2);
    List<Number> all = new ArrayList<>(left);
    all.addAll(right);
    return all;
  }

  @Spawnable
  @SuppressWarnings({"cast", "rawtypes", "unchecked"})
  static int raw(Generics owner, int n) {
    List copy = new ArrayList(owner.items);
    copy.add(n);
    return n < 2 ? copy.size() : raw(owner, n - 1) + (int) raw(owner, n - 2);
  }

  @Spawnable
  @SafeVarargs
  static <E> int spread(int n, E... values) {
    return n < 2 ? values.length : spread(n - 1, "a", 1) + 3 * spread(n - 2);
  }

  public static Object run() {
    List<Integer> items = new ArrayList<>();
    for (int i = 0; i < 200; i++) items.add(i);
    Generics<Integer> all = new Generics<>(items);
    String folded = all.<String, RuntimeException>fold(0, 200, Object::toString, String::concat);
    return List.of(all.new Cursor<>('c').new Deep().describe(1.5, 0, 200), folded, numbers(12), raw(all, 12), spread(12));
  }
}
