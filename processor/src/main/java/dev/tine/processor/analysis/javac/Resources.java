package dev.tine.processor.analysis.javac;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.tools.FileObject;
import javax.tools.JavaFileManager.Location;
import javax.tools.StandardLocation;

/** Finds and reads the files that may be on the user's paths. */
record Resources(Filer filer) {
  Optional<FileObject> find(Location location, String folder, String name) {
    try {
      FileObject file = filer.getResource(location, folder, name);
      // An output location gives a file that need not exist.
      file.openInputStream().close();
      return Optional.of(file);
    } catch (IOException | IllegalArgumentException | NullPointerException absent) {
      // javac's Filer throws the last for a module that is not at this location.
      return Optional.empty();
    }
  }

  /** The file in which javac would look for a class's source. */
  Optional<FileObject> source(String packageName, String name) {
    return find(StandardLocation.SOURCE_PATH, packageName, name + ".java")
        .or(() -> find(StandardLocation.CLASS_PATH, packageName, name + ".java"));
  }

  static byte[] bytes(FileObject file) {
    try (InputStream in = file.openInputStream()) {
      return in.readAllBytes();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** In the build's own encoding. */
  static String text(FileObject file) {
    try {
      return file.getCharContent(true).toString();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
