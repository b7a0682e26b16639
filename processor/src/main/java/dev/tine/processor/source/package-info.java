/** Writes a plan as Java source. */
@NullMarked
package dev.tine.processor.source;

import org.jspecify.annotations.NullMarked;
