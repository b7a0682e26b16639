package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.Spawnable;
import dev.tine.runtime.Pool;
import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** Memory for waiting tasks does not grow with the number of calls or iterations. */
@Promise
final class BoundedMemoryTest {
  /** With no thief, nothing but Tine's own bound keeps waiting calls from piling up. */
  @Test
  void millionsOfCallsFitInATinyHeapWithAndWithoutAThief() throws Exception {
    assertThat(Jvm.run(List.of("-Xmx8m", "-XX:+UseSerialGC"), Many.class).lines().toList())
        .containsExactly("20000000", "20000000");
  }

  @Test
  void aLoopKeepsFewOfItsLargeResults() throws Exception {
    assertThat(Jvm.run(List.of("-Xmx64m", "-Dtine.workers=2"), Large.class).strip())
        .isEqualTo(Long.toString(2L * Large.COUNT * Large.BYTES));
  }

  static final class Large {
    static final int COUNT = 5_000;
    static final int BYTES = 200_000;

    @Spawnable
    static byte[] render() {
      return new byte[BYTES];
    }

    @Spawnable
    static long total() {
      long total = 0;
      for (int i = 0; i < COUNT; i++) {
        total += render().length;
      }
      for (int left = COUNT; left > 0; left--) {
        total += render().length;
      }
      return total;
    }

    public static void main(String[] arguments) {
      System.out.println(total());
    }
  }

  static final class Many {
    private static final int COUNT = 4_000_000;

    @Spawnable
    static long loop(int count) {
      long total = 0;
      for (int i = 0; i < count; i++) {
        total += tree(1);
      }
      // This one is not counted, so it gathers its calls.
      for (int left = count; left > 0; left--) {
        total += tree(1);
      }
      return total;
    }

    @Spawnable
    static long tree(int leaves) {
      return leaves == 1 ? 1 : tree(leaves / 2) + tree(leaves - leaves / 2);
    }

    /** Always has one task waiting, and joins the older one. */
    static long relay(int count) {
      long total = 0;
      Task<Long> older = Tine.spawn(() -> 1L);
      for (int i = 1; i < count; i++) {
        Task<Long> newer = Tine.spawn(() -> 1L);
        total += older.join();
        older = newer;
      }
      return total + older.join();
    }

    static long all() {
      long loops = loop(COUNT) + Tine.reduceLong(0, COUNT, 0, i -> 1, Long::sum);
      return loops + tree(2 * COUNT - COUNT / 10) + relay(COUNT / 10);
    }

    public static void main(String[] arguments) throws InterruptedException {
      try (Pool pool = new Pool(2)) {
        CountDownLatch release = Work.occupy(pool, 1);
        try {
          System.out.println(pool.call(Many::all));
        } finally {
          release.countDown();
        }
        System.out.println(pool.call(Many::all));
      }
    }
  }
}
