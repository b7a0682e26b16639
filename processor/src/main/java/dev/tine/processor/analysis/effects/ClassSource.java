package dev.tine.processor.analysis.effects;

import java.util.List;
import java.util.Optional;

/** Class files by internal name: the user's, whether source or binary in this build, and jars'. */
public interface ClassSource {
  /** Empty for the JDK's own classes, and for any that cannot be found or compiled. */
  Optional<byte[]> read(String internalName);

  /**
   * The named classes that extend or implement {@code type}, in the package of {@code neighbour}.
   */
  List<String> subtypesBeside(String neighbour, String type);
}
