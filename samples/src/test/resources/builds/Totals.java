package app;

import dev.tine.Spawnable;
import dev.tine.ThreadLocalScratch;
import dev.tine.runtime.Tine;

public class Totals {
  @ThreadLocalScratch private static long[] cell = new long[1];

  private Totals() {}

  @Spawnable
  private static long sum(int lo, int hi) {
    if (lo >= hi) {
      throw new IllegalArgumentException("No test comes here");
    }
    if (hi - lo == 1) {
      return weigh(lo);
    }
    int mid = (lo + hi) >>> 1;
    long lower = sum(lo, mid);
    long upper = sum(mid, hi);
    return lower + upper;
  }

  private static long weigh(int index) {
    cell[0] = Weights.of(index);
    return cell[0];
  }

  public static void main(String[] arguments) {
    System.out.println("total " + sum(0, 1000) + ", rewritten " + Tine.isRewritten(Totals.class));
  }
}
