package dev.tine.samples.soak;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.samples.promises.Jvm;
import java.util.List;
import org.junit.jupiter.api.Test;

final class SoakTest {
  @Test
  void aShortSoakFindsNoFault() throws Exception {
    String output = Jvm.run(List.of("-Dsoak.hangSeconds=30"), Soak.class, "0", "10000000", "1");

    assertThat(output).endsWith("The soak passed.");
  }
}
