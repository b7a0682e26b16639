/** Turns annotated source into a plan and findings. */
@NullMarked
package dev.tine.processor.analysis;

import org.jspecify.annotations.NullMarked;
