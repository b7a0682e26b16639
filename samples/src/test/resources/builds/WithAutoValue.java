package app;

import com.google.auto.value.AutoValue;
import dev.tine.Spawnable;
import dev.tine.runtime.Tine;

public class WithAutoValue {
  @AutoValue
  abstract static class Range {
    abstract int lo();

    abstract int hi();
  }

  @Spawnable
  static long sum(Range range) {
    if (range.hi() - range.lo() == 1) {
      return range.lo();
    }
    int mid = (range.lo() + range.hi()) >>> 1;
    return sum(new AutoValue_WithAutoValue_Range(range.lo(), mid))
        + sum(new AutoValue_WithAutoValue_Range(mid, range.hi()));
  }

  public static void main(String[] arguments) {
    long total = sum(new AutoValue_WithAutoValue_Range(0, 1000));
    System.out.println("total " + total + ", rewritten " + Tine.isRewritten(WithAutoValue.class));
  }
}
