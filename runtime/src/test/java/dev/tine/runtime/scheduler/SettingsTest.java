package dev.tine.runtime.scheduler;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SettingsTest {
  @ParameterizedTest
  @CsvSource({
    "tine.workers, 0",
    "tine.workers, many",
    "tine.workers, 4097",
    "tine.maxSpares, -1",
    "tine.maxQueued, 0",
    "tine.stackSize, 12x",
    "tine.stackSize, ''"
  })
  void aBadValueIsAnErrorThatNamesIt(String name, String value) {
    System.setProperty(name, value);
    try {
      Exception refusal =
          assertThrows(
              IllegalArgumentException.class, () -> new Scheduler(Settings.commonWorkers()));

      assertThat(refusal).hasMessageThat().matches(name + " must be .*, but is \"" + value + "\"");
    } finally {
      System.clearProperty(name);
    }
  }

  @ParameterizedTest
  @CsvSource({"4096, 4096", "512k, 524288", "64M, 67108864", "2g, 2147483648"})
  void aSizeIsReadAsTheJvmReadsIt(String text, long bytes) {
    assertThat(Settings.bytes(text)).isEqualTo(bytes);
  }

  @Test
  void aClassBuiltForAnotherFormatIsRefusedWithBothVersions() {
    LinkageError refusal =
        assertThrows(LinkageError.class, () -> History.create(999, "7.3.1", "app.Sorter"));

    assertThat(refusal)
        .hasMessageThat()
        .containsMatch("app.Sorter was built by tine-processor 7.3.1, which tine-runtime \\S+");
  }
}
