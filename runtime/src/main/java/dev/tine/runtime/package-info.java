/** Tasks, loops, reductions and pools, on the same workers that run annotated methods. */
@NullMarked
package dev.tine.runtime;

import org.jspecify.annotations.NullMarked;
