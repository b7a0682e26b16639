/** The rules for scratch fields. */
@NullMarked
package dev.tine.processor.analysis.effects.scratch;

import org.jspecify.annotations.NullMarked;
