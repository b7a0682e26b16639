package dev.tine.runtime.build;

import static com.google.common.truth.Truth.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class PadderTest {
  @Test
  void theBuildPadsMarkedMethodsAndNoOthers() {
    assertThat(codeOf("fork")).contains(" 325: athrow");
    assertThat(codeOf("poll")).doesNotContain("nop");
  }

  private static String codeOf(String method) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    String file = "target/classes/dev/tine/runtime/scheduler/Worker.class";
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", file);
    String listing = text.toString().replace("\r", "");
    int start = listing.indexOf(" " + method + "();");
    return listing.substring(start, listing.indexOf("\n\n", start));
  }
}
