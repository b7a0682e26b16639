/** Which pieces of a serial run could have overlapped in a parallel one. */
@NullMarked
package dev.tine.processor.check.order;

import org.jspecify.annotations.NullMarked;
