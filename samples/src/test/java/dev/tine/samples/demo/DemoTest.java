package dev.tine.samples.demo;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.samples.workloads.Catalog;
import org.junit.jupiter.api.Test;

class DemoTest {
  @Test
  void aLineHasTheResultBothTimesAndTheSpeedUp() {
    assertThat(Demo.compare(Catalog.FIB, 20))
        .matches("fib +6765( +[0-9.]+ [num]s){2} +[0-9.]+x\\R");
  }
}
