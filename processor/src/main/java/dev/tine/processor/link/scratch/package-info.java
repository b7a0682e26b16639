/** Turns {@code @ThreadLocalScratch} fields into one value for each thread. */
@NullMarked
package dev.tine.processor.link.scratch;

import org.jspecify.annotations.NullMarked;
