/** Who last read and wrote each field and element, and the report when two of them race. */
@NullMarked
package dev.tine.processor.check.memory;

import org.jspecify.annotations.NullMarked;
