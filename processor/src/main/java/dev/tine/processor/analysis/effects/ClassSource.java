package dev.tine.processor.analysis.effects;

import java.util.Optional;

/** Class files by internal name: the user's, whether source or binary in this build, and jars'. */
@FunctionalInterface
public interface ClassSource {
  /** Empty for the JDK's own classes, and for any that cannot be found or compiled. */
  Optional<byte[]> read(String internalName);
}
