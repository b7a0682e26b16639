package dev.tine.samples;

import dev.tine.Independent;
import dev.tine.Spawnable;
import dev.tine.runtime.Tine;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/**
 * Recursion with real I/O: the bytes in all the files under a directory. Links are not followed.
 */
public final class DirectorySize {
  private record Listing(long fileBytes, List<Path> directories) {}

  private DirectorySize() {}

  @Spawnable
  public static long bytesUnder(Path directory) throws IOException {
    Listing listing = list(directory);
    long total = listing.fileBytes();
    for (Path child : listing.directories()) {
      total += bytesUnder(child);
    }
    return total;
  }

  /** Tine refuses I/O unless the author vouches for it. This only reads, so order cannot matter. */
  @Independent
  private static Listing list(Path directory) throws IOException {
    return Tine.blocking(() -> read(directory));
  }

  private static Listing read(Path directory) throws IOException {
    long fileBytes = 0;
    List<Path> directories = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
      for (Path entry : entries) {
        BasicFileAttributes attributes =
            Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isDirectory()) {
          directories.add(entry);
        } else if (attributes.isRegularFile()) {
          fileBytes += attributes.size();
        }
      }
    }
    return new Listing(fileBytes, directories);
  }
}
