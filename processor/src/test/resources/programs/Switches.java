import dev.tine.Spawnable;
import java.util.ArrayList;
import java.util.List;

public class Switches {
  private enum Kind { LEAF, PAIR, SCALED, BROKEN }

  private static Kind kind(int seed) {
    return Kind.values()[Math.floorMod(seed * 31 >> 2, 3)];
  }

  @Spawnable
  private static long arrows(int n, int seed) {
    if (n == 0) return seed;
    long total = 1;
    for (int i = 0; i < 5; i++) {
      switch (kind(seed + i)) {
        case PAIR -> total = total * 3 + arrows(n - 1, seed + i);
        case SCALED -> {
          long factor = i + 2;
          total ^= factor * arrows(n - 1, seed * 7 + i);
        }
        case BROKEN -> throw new IllegalStateException();
      }
    }
    return total;
  }

  @Spawnable
  @SuppressWarnings("fallthrough")
  static long colons(int n, int seed) {
    if (n == 0) return seed;
    long total = 0;
    for (String name : List.of("a", "b", "c", "d", "e", "f")) {
      switch (name) {
        case "a": // falls to the next
        case "b":
          total += colons(n - 1, seed + name.charAt(0));
          break;
        case "c": {
          if (seed % 2 == 0) continue;
          total *= 3;
          break;
        }
        case "d":
          continue;
        case "e":
          total -= colons(n - 1, seed * 3);
      }
      total += name.charAt(0);
    }
    return total;
  }

  @Spawnable
  static long assigned(int n, int seed) {
    if (n <= 0) return seed;
    long total = 0;
    for (int i = 0; i < 4; i++) {
      long part;
      switch ((seed + i) % 5) {
        case 0, 1 -> part = assigned(n - 1, seed + i);
        case 2, 3, 4 -> part = -assigned(n - 2, seed * 2);
        default -> throw new IllegalArgumentException("negative " + (seed + i));
      }
      total = total * 5 + part;
    }
    return total;
  }

  @Spawnable
  static double expression(int n, int seed) {
    if (n == 0) return seed / 3.0;
    double total = 0;
    for (int i = 0; i < 5; i++) {
      total += switch (kind(seed + i)) {
        case LEAF -> i;
        case PAIR -> expression(n - 1, seed + i) / (i + 1);
        case SCALED -> expression(n - 1, seed + 1) - expression(n - 1, seed + 2 * i);
        case BROKEN -> throw new IllegalStateException();
      };
    }
    return total;
  }

  @Spawnable
  static long neighbours(int n) {
    if (n < 3) return n;
    long total = switch (n % 3) {
      case 0 -> neighbours(n - 1);
      case 1 -> neighbours(n - 2) * n;
      default -> 7;
    };
    switch (n % 2) {
      case 0 -> total += neighbours(n - 1);
      default -> total -= neighbours(n - 2);
    }
    return total + neighbours(n - 3);
  }

  @Spawnable
  static long returning(int n, int seed) {
    if (n == 0) return seed;
    long total = 0;
    for (int i = 0; ; i++) {
      if (i == 3 + seed % 3) return total * 31 + i;
      total = total * 3 + returning(n - 1, seed + i);
      if (i == 3 && seed % 2 == 0) {
        total++;
        return -total;
      }
    }
  }

  @Spawnable
  static long leaving(int n) {
    if (n == 0) return 1;
    long total = 0;
    search:
    {
      for (int i = 0; i < 5; i++) {
        total = total * 3 + leaving(n - 1);
        if (i == n) break search;
      }
      total = -total;
    }
    return total;
  }

  @Spawnable
  static long operand(int n, long seed) {
    if (n == 0) return seed;
    long total = operand(n - 1, seed) + operand(n - 1, seed + 1);
    total += switch (n % 2) {
      case 0 -> {
        long first = operand(n - 1, total) + operand(n - 1, seed);
        if (first % 3 == 0) yield first;
        yield operand(n - 1, first);
      }
      default -> 1;
    };
    return total;
  }

  @Spawnable
  static long changing(int n, long seed) {
    if (n == 0) return seed;
    long first = changing(n - 1, seed + 1);
    long second = 0;
    switch ((int) seed & 1) {
      case 0 -> seed = seed * 5 + 1;
      default -> second = changing(n - 1, seed++);
    }
    long third = changing(n - 1, n);
    return first + 3 * second + 5 * third + 7 * seed;
  }

  @Spawnable
  static long rereading(int n, long seed) {
    if (n == 0) return seed;
    long total = rereading(n - 1, 1) + rereading(n - 1, 2);
    long other = seed;
    if (n % 2 == 0) {
      other = rereading(n - 1, 3);
      total += other;
    } else {
      total += rereading(n - 1, other++);
    }
    return 3 * total + other;
  }

  public static Object run() {
    List<Object> results = new ArrayList<>();
    results.addAll(List.of(arrows(6, 1), colons(7, 1), assigned(7, 1), expression(5, 1)));
    results.addAll(List.of(neighbours(20), returning(5, 1), leaving(6)));
    results.addAll(List.of(operand(6, 1), changing(8, 1), rereading(8, 1)));
    try {
      assigned(7, -2);
    } catch (IllegalArgumentException expected) {
      results.add(expected.getMessage());
    }
    return results;
  }
}
