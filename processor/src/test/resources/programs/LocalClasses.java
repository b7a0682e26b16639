import dev.tine.Spawnable;
import java.util.function.LongSupplier;

public class LocalClasses {
  private final long salt = System.getProperty("java.version").isEmpty() ? 0 : 5;

  private long twice(long x) {
    return 2 * x;
  }

  @Spawnable
  private Object pairs(int n) {
    record Pair(long low, long high) {}
    enum Side { LOW, HIGH }
    class Counter {
      long count = n;

      long next() {
        return count += twice(salt);
      }
    }
    LongSupplier anonymous =
        new LongSupplier() {
          private final long base = n + LocalClasses.this.salt;

          @Override
          public long getAsLong() {
            return twice(this.base) + new Counter().next() + (super.equals(this) ? 1 : 0);
          }
        };
    assert n >= 0 : "negative";
    String text = """
        one
          "two" $L \t*/
        """;
    if (n < 2) return new Pair(anonymous.getAsLong(), text.hashCode() + Side.HIGH.ordinal());
    Pair first = (Pair) pairs(n - 1), second = (Pair) pairs(n - 2);
    return new Pair(first.low() * 3 + second.high() + anonymous.getAsLong(), first.high - second.low + text.hashCode());
  }

  public static Object run() {
    return new LocalClasses().pairs(14).toString();
  }
}
