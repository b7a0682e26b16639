/** Moves compiled forking versions into the classes that they came from. */
@NullMarked
package dev.tine.processor.link.graft;

import org.jspecify.annotations.NullMarked;
