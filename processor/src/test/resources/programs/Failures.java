import dev.tine.Spawnable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

public class Failures {
  @Spawnable
  static int caught(int n) throws IOException {
    if (n < 2) {
      if (n == 0) throw new IOException();
      return 1;
    }
    int total = n;
    try {
      total += caught(n - 1);
      total += caught(n - 2);
    } catch (IOException | IllegalStateException failure) {
      total *= 3;
    } finally {
      total++;
    }
    return total;
  }

  /** Each bit of {@code faults} makes one step fail, each with an exception of its own. */
  @Spawnable
  static int ordered(int n, int faults) {
    if (n == 0) return fail(faults, 0);
    int a = ordered(n - 1, faults & 1);
    int next = fail(faults, 1);
    int b = a + fail(faults, 2);
    int c = fail(faults, 3) + ordered(n - 1 + next + fail(faults, 4), faults >> 5 & 1);
    return b + c;
  }

  @Spawnable
  static int looped(int n, int faults) {
    if (n == 0) return fail(faults, 0);
    int total = 0;
    try {
      for (int i = 0; i < 5 + fail(i == 4 ? faults : 0, 1); i++) {
        total += 10 + fail(i == 2 ? faults : 0, 2);
        total += 1 + looped(n - 1 + fail(i == 2 ? faults : 0, 3), i == 3 ? faults & 1 : 0);
        total += 100 + fail(i == 1 ? faults : 0, 4);
      }
    } catch (IllegalStateException failure) {
      if (n < 2) throw failure;
      return total * 1000 + Integer.parseInt(failure.getMessage());
    }
    return total;
  }

  private static int fail(int faults, int step) {
    if ((faults >> step & 1) != 0) throw new IllegalStateException("" + step);
    return 0;
  }

  private static String outcome(Callable<Integer> call) {
    try {
      return "" + call.call();
    } catch (Exception failure) {
      return failure.toString();
    }
  }

  public static Object run() {
    List<String> outcomes = new ArrayList<>(List.of(outcome(() -> caught(14))));
    for (int faults = 0; faults < 64; faults++) {
      int chosen = faults;
      outcomes.add(outcome(() -> ordered(10, chosen)) + outcome(() -> looped(5, chosen)));
    }
    return outcomes;
  }
}
