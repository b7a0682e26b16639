package dev.tine.processor.link;

import dev.tine.processor.link.scratch.ScratchPass;
import dev.tine.processor.link.versions.VersionsPass;
import java.util.List;

/** The passes that follow the graft. They need nothing but the class files. */
public final class Passes {
  private Passes() {}

  /** For an ordinary build. */
  public static List<Pass> standard() {
    return List.of(new Marker(), new ScratchPass(), new VersionsPass());
  }

  /** For a build in which annotated methods keep their own code. */
  public static List<Pass> serial() {
    return List.of(new Marker(), new ScratchPass());
  }
}
