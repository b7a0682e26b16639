import dev.tine.Spawnable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

public class PrivateMembers {
  private static final int LIMIT = 2;
  private static final byte SMALL = 3;
  private static final String PREFIX = "n\"";
  private static long[] table = {1, 2, 3};

  static class Box<T extends Comparable<T>> {
    private T value;
    private int uses;

    private Box(T value) {
      this.value = value;
    }

    private Box(T value, int... uses) {
      this(value);
      this.uses = uses.length;
    }

    private int uses() {
      return uses;
    }

    private <R> R with(BiFunction<T, Integer, R> function) {
      return function.apply(value, uses);
    }
  }

  static final class Weight {
    private final int grams;

    private Weight(int grams) {
      this.grams = grams;
    }

    private int grams() {
      return grams;
    }
  }

  private static long mix(long a) {
    return a * 31;
  }

  private static long mix(int a) {
    return a * 17L;
  }

  static long mix(Object a) {
    return a.toString().length();
  }

  @Spawnable
  private static long walk(int n) {
    Box<String> box = n % 2 == 0 ? new Box<>(PREFIX + n) : new Box<String>("odd", 1, 2);
    box.uses++;
    box.uses += box.uses() * 2;
    Box<? extends Comparable<?>> any = box;
    byte narrow = SMALL + 1;
    List<Weight> weights = new ArrayList<>();
    List.of(3, 1, n).stream().map(Weight::new).forEach(weights::add);
    weights.sort(Comparator.comparing(Weight::grams).reversed());
    Supplier<Integer> uses = box::uses;
    long own =
        mix(n) + mix((long) n) + mix(any.value) + table[n % 3] + narrow + weights.get(0).grams
            + uses.get() + box.<Integer>with((text, count) -> text.length() * count);
    switch (n) {
      case 0, LIMIT - 1:
        return own;
      default:
        return own + walk(n - 1) * PrivateMembers.walk(n - LIMIT);
    }
  }

  public static Object run() {
    return walk(14);
  }
}
