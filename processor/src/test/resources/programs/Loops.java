import dev.tine.Spawnable;
import java.util.List;

public class Loops {
  @Spawnable
  static long nested(int n) {
    if (n == 0) return 1;
    long total = n;
    rows:
    for (int row = 0, limit = 3; row < limit; row++) {
      int shift = row * 2;
      for (int column = 0; column < 4; column++) {
        if (column > row + 1) continue rows;
        if (row + column == 4) break rows;
        total = total * 3 + nested(n - 1) * column + shift;
      }
    }
    return total;
  }

  @Spawnable
  static long skipping(int n) {
    if (n == 0) return 2;
    long total = 0;
    int skipped = 0;
    for (int i = 0; i < 6; i++) {
      if (i % 3 == 1) {
        total = total * 5 + i;
        skipped++;
        continue;
      }
      total += skipping(n - 1);
      if (i == 4) break;
      total ^= i;
    }
    return total + skipped;
  }

  @Spawnable
  static long best(int n, int seed) {
    if (n == 0) return seed * 7919 % 101 - 30;
    long best = -1;
    int where = -1;
    int i = 0;
    do {
      long score = best(n - 1, seed * 5 + i++);
      if (score < 0) continue;
      if (score > best) {
        best = score;
        where = i;
      }
    } while (i < 5);
    return best + where;
  }

  @Spawnable
  static boolean counted(int n, int seed) {
    if (n == 0) return seed % 3 == 0;
    int count = 0;
    for (int i : new int[] {1, 2, 3, 4}) if (counted(n - 1, seed * 4 + i)) count += i;
    return count % 2 == 0;
  }

  @Spawnable
  static long twoEach(int n) {
    if (n <= 0) return 3;
    long[] results = new long[3];
    int next = 0;
    int i = 0;
    while (true) {
      if (i == 3) break;
      long a = twoEach(n - 1);
      long b = twoEach(n - 1 - i);
      results[next++] = a * 7 - b;
      i++;
    }
    return results[0] + results[1] * 3 + results[2] * 5 + i;
  }

  @Spawnable
  static long wide(int level, int index) {
    if (level == 0) return index;
    double total = 0;
    for (int i = 0; i < 200_000; i++) total += wide(0, i) / (i + 1.0);
    return Double.doubleToLongBits(total);
  }

  public static Object run() {
    return List.of(nested(4), skipping(6), best(5, 1), counted(6, 1), twoEach(5), wide(1, 0));
  }
}
