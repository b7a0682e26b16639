package dev.tine.processor.check;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Range;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The profile counts instructions, so these figures are the same on every run. */
class ProfileTest {
  private static final String PROGRAM =
      """
      import dev.tine.runtime.*;
      public class Main {
        static long spin(int rounds) {
          long state = 0;
          for (int i = 0; i < rounds; i++) state = state * 31 + i;
          return state;
        }
        @Spawnable static long even(int depth) {
          return depth == 0 ? spin(50_000) : even(depth - 1) + even(depth - 1);
        }
        @Spawnable static long chained(int depth, long seed) {
          return depth == 0 ? spin(50_000) : chained(depth - 1, chained(depth - 1, seed));
        }
        @Spawnable static long merging(int size) {
          if (size == 1) return 1;
          long sum = merging(size / 2) + merging(size / 2);
          for (int i = 0; i < 500 * size; i++) sum = sum * 31 + i;
          return sum;
        }
        @Spawnable static long comb(int length) {
          return length == 0 ? spin(10) : comb(length - 1) + comb(0);
        }
        @Spawnable static long triple(int depth) {
          return depth == 0 ? spin(500_000) : triple(0) + triple(0) + triple(0);
        }
        public static void main(String[] args) {
          comb(200);
          triple(1);
          even(4);
          chained(4, 0);
          merging(1024);
          Tine.forEach(0, 10, i -> spin(i == 0 ? 900_000 : 100_000));
          Task<Long> task = Tine.spawn(() -> spin(200_000));
          spin(100_000);
          task.join();
        }
      }
      """;

  @TempDir static Path folder;
  private static String text;

  @BeforeAll
  static void profile() throws Exception {
    text = Checked.java(Checked.build(folder, PROGRAM), "-Dtine.check.reports=" + folder, "Main");
  }

  @Test
  void equalLeavesGiveAsMuchParallelismAsThereAreLeaves() {
    assertThat(column("Main.even", 0)).isWithin(0.1).of(16);
    assertThat(column("Main.even", 1)).isIn(Range.closed(1.95, 2.0));
    assertThat(column("Main.even", 6)).isLessThan(16);
  }

  @Test
  void callsThatFeedEachOtherGiveNone() {
    assertThat(column("Main.chained", 0)).isEqualTo(1);
    assertThat(column("Main.chained", 6)).isEqualTo(1);
  }

  @Test
  void aSerialMergeIsTheCriticalPath() {
    // Ten levels of equal work, and a span of two of them.
    assertThat(column("Main.merging", 0)).isWithin(0.1).of(5);
    assertThat(text)
        .containsMatch("Critical path of Main.merging.*\n +100%  Main.merging\\(Main.java:17\\)");
  }

  @Test
  void callsTooSmallToStealGiveNoSpeedUp() {
    assertThat(column("Main.comb", 0)).isGreaterThan(2);
    assertThat(column("Main.comb", 1)).isEqualTo(1);
  }

  @Test
  void threeLargeCallsTakeTwoTurnsOnTwoCores() {
    assertThat(column("Main.triple", 1)).isWithin(0.02).of(1.5);
  }

  @Test
  void aLoopIsBoundByItsLongestIteration() {
    assertThat(column("Tine.forEach", 0)).isWithin(0.05).of(2);
  }

  @Test
  void aSpawnerOverlapsItsTaskUntilTheJoin() {
    assertThat(column("Tine.spawn", 0)).isWithin(0.05).of(1.5);
  }

  @Test
  void thePageHasAChartForEachRowAndLoadsNothing() throws Exception {
    String page = Files.readString(folder.resolve("tine-profile.html"));
    assertThat(Pattern.compile("<svg").matcher(page).results().count()).isEqualTo(7);
    assertThat(page).contains("Main.merging(Main.java:17)");
    assertThat(page).doesNotContainMatch("<script|<link|src=|href=|url\\(");
    assertThat(text).contains(Files.readString(folder.resolve("tine-profile.txt")));
  }

  /** Column 0 is the parallelism, and the next ones are the speed-ups on 2 to 64 cores. */
  private static double column(String row, int column) {
    String pattern = "(?m)^" + Pattern.quote(row) + ".*s +(?:[\\d.]+ +){" + column + "}([\\d.]+)";
    Matcher found = Pattern.compile(pattern).matcher(text);
    assertThat(found.find()).isTrue();
    return Double.parseDouble(found.group(1));
  }
}
