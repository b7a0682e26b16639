package dev.tine.processor.property;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tine.runtime.Pool;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each program follows from the number in its name. For a longer run, or to repeat one program, set
 * {@code -Dprograms.count} and {@code -Dprograms.first}.
 */
class GeneratedProgramsTest {
  private static final long FIRST = Long.getLong("programs.first", 0);
  private static final int COUNT = Integer.getInteger("programs.count", 40);
  private static final int BATCH = 50;

  /** A checked build adds half to the time of a batch. */
  private static final int CHECKED_EVERY = 5;

  @Test
  void aProgramIsRefusedOrGivesPlainJavasResult(@TempDir Path folder) throws Exception {
    Tally tally = new Tally();
    try (Pool two = new Pool(2);
        Pool five = new Pool(5)) {
      for (long first = FIRST; first < FIRST + COUNT; first += BATCH) {
        long end = Math.min(first + BATCH, FIRST + COUNT);
        List<Program> programs = LongStream.range(first, end).mapToObj(Program::of).toList();
        Batch batch = new Batch(folder, programs, tally);
        batch.run(List.of(two, five));
        if ((first - FIRST) / BATCH % CHECKED_EVERY == 0) {
          batch.runChecked();
        }
        System.out.println(tally);
      }
    }
    assertWithMessage(String.join("\n", tally.faults)).that(tally.faults.size()).isEqualTo(0);
    // Refusing everything, or running everything serially, must not pass.
    assertThat(tally.ran).isAtLeast(COUNT / 2);
    assertThat(tally.stolenFrom).isAtLeast(COUNT / 8);
  }
}
