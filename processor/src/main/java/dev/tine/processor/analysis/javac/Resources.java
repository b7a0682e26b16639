package dev.tine.processor.analysis.javac;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.tools.JavaFileManager.Location;

/** Reads the files that may be on the user's paths. */
record Resources(Filer filer) {
  Optional<byte[]> bytes(Location location, String folder, String file) {
    try (InputStream in = filer.getResource(location, folder, file).openInputStream()) {
      return Optional.of(in.readAllBytes());
    } catch (IOException | IllegalArgumentException | NullPointerException absent) {
      // javac's Filer throws the last for a module that is not at this location.
      return Optional.empty();
    }
  }

  /** In the build's own encoding. */
  Optional<String> text(Location location, String folder, String file) {
    try {
      return Optional.of(filer.getResource(location, folder, file).getCharContent(true).toString());
    } catch (IOException | IllegalArgumentException absent) {
      return Optional.empty();
    }
  }
}
