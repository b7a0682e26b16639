/**
 * Rewrites the classes of a build made with {@code -Atine.check=true}. The packages below this one
 * are never loaded by the processor: they are copied beside the rewritten classes, and run with
 * them.
 */
@NullMarked
package dev.tine.processor.check;

import org.jspecify.annotations.NullMarked;
