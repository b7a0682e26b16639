import dev.tine.Spawnable;
import java.util.List;

public class Neighbours {
  private static final class Dice {
    private long state;

    long roll() {
      return (state = state * 6364136223846793005L + 1442695040888963407L) >>> 50;
    }
  }

  @Spawnable
  static long declarators(int n) {
    if (n < 2) return n;
    long one = 1, a = declarators(n - 1), less = n - 2, b = declarators((int) less), both[] = {a, b};
    return both[0] * 3 + both[1] + less + one;
  }

  @Spawnable
  static long between(int n) {
    if (n < 2) return n;
    int late;
    long a = between(n - 1);
    // Needed by the next call, and afterwards.
    late = n - 2;
    int step = 12 / n;
    long total = 5;
    total += a * step;
    step++;
    total -= between(late - step % 2);
    return total + late + step;
  }

  @Spawnable
  static long choices(int n) {
    if (n < 2) return 1;
    long sum = (n % 3 == 0 ? 7 : choices(n - 1)) + (n % 5 == 0 ? choices(n - 3) : -choices(n - 2));
    return sum;
  }

  @Spawnable
  static long operands(int n, long seed) {
    if (n < 2) return seed;
    Dice dice = new Dice();
    dice.state = seed;
    int i = n;
    return dice.roll() + i + operands(--i, dice.roll()) * dice.roll() - i * operands(--i, dice.roll()) + i + dice.roll();
  }

  @Spawnable
  static long branches(int n) {
    if (n < 2) return n;
    long a;
    if (n % 2 == 0) {
      a = branches(n - 1);
      a *= 3;
    } else if (n % 3 == 0) {
      a = -1;
    } else {
      a = branches(n - 3);
    }
    if (n > 4) return a + branches(n - 2);
    return a;
  }

  @Spawnable
  static long compared(int n) {
    if (n < 3) return n;
    if (compared(n - 1) > compared(n - 2) + 1) {
      return compared(n - 3) - compared(n - 2);
    }
    return n;
  }

  @Spawnable
  @SuppressWarnings("fallthrough")
  static long cases(int n) {
    long total = 0;
    switch (n < 2 ? -1 : n % 3) {
      case 0:
        total += cases(n - 1);
        total += cases(n - 2);
      case 1:
        long a = cases(n - 2);
        long b = cases(n - 3);
        total += a * b;
        break;
      case 2:
        total = cases(n - 1) ^ cases(n - 2);
        break;
      default:
        total = n + 3;
    }
    return total;
  }

  @Spawnable
  static long[] arrays(int n) {
    if (n < 2) return new long[] {n, 1};
    long[] both = {arrays(n - 1)[0] + 1, arrays(n - 2)[1]};
    return both;
  }

  @Spawnable
  static long bindings(Object value, int n) {
    if (n < 2) return n;
    long total = bindings(n, n - 1);
    if (value instanceof Integer number && number > 3) total += number * bindings("text", n - 2);
    return total;
  }

  public static Object run() {
    return List.of(
        declarators(14), between(14), choices(16), operands(14, 1), branches(16), compared(11), cases(14),
        arrays(14)[0], bindings(0, 16));
  }
}
