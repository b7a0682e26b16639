package dev.tine.processor.link;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;

/**
 * The place where javac puts the class files of one package. Classes go by their internal names.
 */
sealed interface OutputPackage {
  /** Reads a class, and withdraws it from wherever a later build could take it for finished. */
  byte[] take(String className) throws IOException;

  void write(String className, byte[] bytes) throws IOException;

  /**
   * Finds where javac has just written {@code className}, which it compiled from {@code source}.
   */
  static OutputPackage of(Filer filer, String module, String className, URI source)
      throws IOException {
    String place =
        className.substring(0, Math.max(0, className.lastIndexOf('/'))).replace('/', '.');
    URI file;
    try {
      file = filer.getResource(CLASS_OUTPUT, place, fileName(className)).toUri();
    } catch (FilerException ambiguous) {
      // The filer wants the module's name when several are compiled, and refuses it otherwise.
      place = module + "/" + place;
      file = filer.getResource(CLASS_OUTPUT, place, fileName(className)).toUri();
    }
    if (!isFile(file)) {
      return new InMemory(filer, place);
    }
    Path path = Path.of(file);
    if (isFile(source)) {
      // With no -d, javac writes beside the source while the filer names the working directory.
      path = newer(path, Path.of(source).resolveSibling(fileName(className)));
    }
    return new OnDisk(path.resolveSibling(""));
  }

  private static Path newer(Path usual, Path other) throws IOException {
    boolean otherIsNewer =
        Files.exists(other)
            && (!Files.exists(usual)
                || Files.getLastModifiedTime(other).compareTo(Files.getLastModifiedTime(usual))
                    > 0);
    return otherIsNewer ? other : usual;
  }

  private static boolean isFile(URI uri) {
    return "file".equals(uri.getScheme());
  }

  private static String fileName(String className) {
    return className.substring(className.lastIndexOf('/') + 1) + ".class";
  }

  /** Bypasses the filer, whose second write of a file trips {@code -Xlint:output-file-clash}. */
  record OnDisk(Path folder) implements OutputPackage {
    @Override
    public byte[] take(String className) throws IOException {
      Path file = folder.resolve(fileName(className));
      byte[] bytes = Files.readAllBytes(file);
      Files.delete(file);
      return bytes;
    }

    @Override
    public void write(String className, byte[] bytes) throws IOException {
      Path partial = Files.write(folder.resolve(fileName(className) + ".partial"), bytes);
      Files.move(partial, folder.resolve(fileName(className)), ATOMIC_MOVE);
    }
  }

  /** Output that ends with the compilation, so there is nothing to withdraw. */
  record InMemory(Filer filer, String place) implements OutputPackage {
    @Override
    public byte[] take(String className) throws IOException {
      try (InputStream in =
          filer.getResource(CLASS_OUTPUT, place, fileName(className)).openInputStream()) {
        return in.readAllBytes();
      }
    }

    @Override
    public void write(String className, byte[] bytes) throws IOException {
      try (OutputStream out =
          filer.createResource(CLASS_OUTPUT, place, fileName(className)).openOutputStream()) {
        out.write(bytes);
      }
    }
  }
}
