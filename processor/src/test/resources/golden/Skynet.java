import dev.tine.Spawnable;

public class Skynet {
  @Spawnable
  static long sum(long first, long count) {
    if (count == 1) {
      return first;
    }
    long part = count / 10;
    long total = 0;
    for (int i = 0; i < 10; i++) {
      total += sum(first + i * part, part);
    }
    return total;
  }
}
