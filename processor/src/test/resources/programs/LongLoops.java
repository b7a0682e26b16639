import dev.tine.Spawnable;
import java.util.ArrayList;
import java.util.List;

/** Loops that are long enough to use their tasks again, and to rest: counted ones and others. */
public class LongLoops {
  private static final int COUNT = 300_000;

  @Spawnable
  static long churn(long spare, int result) {
    for (int turn = 0; turn < result; turn++) spare = spare * 6364136223846793005L + 1;
    return spare;
  }

  @Spawnable
  static <T> T unlessThird(T worker, int number) {
    return churn(number, 40) % 3 == 0 ? null : worker;
  }

  @Spawnable
  static double mean(int... numbers) {
    return (churn(numbers[0], 40) % 99) / (double) numbers.length;
  }

  @Spawnable
  static long uneven() {
    long hash = 0;
    for (int i = 0; i < COUNT; i++) hash = 31 * hash + churn(i, i / 50_000 % 2 * 200);
    for (int i = COUNT; i > 0; i--) hash = 31 * hash + churn(i, i / 50_000 % 2 * 200);
    return hash;
  }

  @Spawnable
  static long mixed() {
    long hash = 0;
    for (int i = 0; i < COUNT; i++) {
      if (i % 7 < 2) {
        hash = 31 * hash + i + churn(i, 60);
      } else if (i % 5 == 0) {
        hash = 31 * hash + Double.hashCode(mean(i, 1, 2));
      }
    }
    return hash;
  }

  @Spawnable
  static <T> List<T> objects(List<T> items) {
    List<T> kept = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) kept.add(unlessThird(items.get(i % items.size()), i));
    T first = items.get(0);
    for (int i = 0; i < COUNT; i++) kept.add(unlessThird(first, i));
    return kept;
  }

  @Spawnable
  static long quotient(int divisor) {
    return churn(divisor, 60) / divisor;
  }

  @Spawnable
  static long failsLate(int bad) {
    long hash = 0;
    try {
      for (int i = 0; i < COUNT; i++) hash = 31 * hash + quotient(i - bad);
    } catch (ArithmeticException expected) {
      hash = -hash;
    }
    try {
      for (int i = COUNT; i > 0; i--) hash = 31 * hash + quotient(i - bad);
    } catch (ArithmeticException expected) {
      hash = -hash;
    }
    return hash;
  }

  public static Object run() {
    List<Object> results = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      results.add(uneven());
      results.add(mixed());
      results.add(objects(List.of("a", "b", "c", "d", "e")).hashCode());
      results.add(failsLate(70_001 * (round + 1)));
    }
    return results;
  }
}
