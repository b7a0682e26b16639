/**
 * Rewrites class files as javac writes them. {@link dev.tine.processor.link.Linker} gathers the
 * classes of one top-level class into a {@link dev.tine.processor.link.Nest} and runs passes on it.
 * Nothing here knows of trees or of generated source.
 */
@NullMarked
package dev.tine.processor.link;

import org.jspecify.annotations.NullMarked;
