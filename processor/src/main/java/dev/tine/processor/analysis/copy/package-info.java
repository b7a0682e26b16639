/** Carries the user's code over into the generated class, where names and access differ. */
@NullMarked
package dev.tine.processor.analysis.copy;

import org.jspecify.annotations.NullMarked;
