/** Class files as the analysis sees them: declarations, control flow and where values come from. */
@NullMarked
package dev.tine.processor.analysis.effects.code;

import org.jspecify.annotations.NullMarked;
