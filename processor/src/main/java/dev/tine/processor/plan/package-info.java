/** What analysis decided, as immutable values with no compiler types in them. */
@NullMarked
package dev.tine.processor.plan;

import org.jspecify.annotations.NullMarked;
