package app;

import dev.tine.Spawnable;
import dev.tine.runtime.Tine;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import lombok.Value;

@RequiredArgsConstructor
public class WithLombok {
  @Value
  static class Range {
    int lo;
    int hi;
  }

  @Getter private final int scale;

  @Spawnable
  long sum(Range range) {
    if (range.getHi() - range.getLo() == 1) {
      return (long) range.getLo() * getScale();
    }
    int mid = (range.getLo() + range.getHi()) >>> 1;
    return sum(new Range(range.getLo(), mid)) + sum(new Range(mid, range.getHi()));
  }

  public static void main(String[] arguments) {
    long total = new WithLombok(1).sum(new Range(0, 1000));
    System.out.println("total " + total + ", rewritten " + Tine.isRewritten(WithLombok.class));
  }
}
