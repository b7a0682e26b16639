/** Turns each {@code @Spawnable} method into an entry and its serial versions. */
@NullMarked
package dev.tine.processor.link.versions;

import org.jspecify.annotations.NullMarked;
